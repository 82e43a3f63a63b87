//! What drawing gives: a file's bytes, or an error.

/// An encoded picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    pub bytes: Vec<u8>,
    pub extension: &'static str,
    pub media_type: &'static str,
}

impl Image {
    pub(super) fn png(bytes: Vec<u8>) -> Image {
        Image { bytes, extension: "png", media_type: "image/png" }
    }

    pub(super) fn gif(bytes: Vec<u8>) -> Image {
        Image { bytes, extension: "gif", media_type: "image/gif" }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error("could not encode the board: {0}")]
    Png(#[from] png::EncodingError),
    #[error("could not compress the board: {0}")]
    Deflate(#[from] libdeflater::CompressionError),
    #[error("could not encode the animation: {0}")]
    Gif(#[from] gif::EncodingError),
    #[error("could not encode the picture: {0}")]
    Image(#[from] image::ImageError),
}
