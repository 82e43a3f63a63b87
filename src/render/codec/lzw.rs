//! GIF's compression, made for frames that are mostly unchanged. `dara bench` shows what it gains
//! over the `gif` crate's.

use crate::render::palette::{Palette, SIZE, UNCHANGED};

const PIXEL_BITS: u32 = SIZE.ilog2();
const CLEAR: u16 = SIZE as u16;
const END: u16 = CLEAR + 1;
const CODES: usize = 4096;
/// No string longer than one pixel has this code.
const ABSENT: u16 = 0;

pub struct Lzw {
    /// The shades that may stand for each colour.
    substitutes: [Vec<u8>; SIZE],
    /// By a pixel and a string's code, the code of that string followed by that pixel.
    longer: Vec<u16>,
    /// The places in `longer` that are filled, in the order of their codes.
    filled: Vec<usize>,
    /// The codes for 1, 2, 3 and more unchanged pixels, so that a long run is one step.
    runs: Vec<u16>,
}

impl Lzw {
    pub fn lossless() -> Lzw {
        let (substitutes, longer) = ([const { Vec::new() }; SIZE], vec![ABSENT; SIZE * CODES]);
        Lzw { substitutes, longer, filled: Vec::new(), runs: Vec::new() }
    }

    /// A pixel may take the next shade up or down, where that makes the file smaller.
    pub fn lossy(palette: &Palette) -> Lzw {
        Lzw {
            substitutes: std::array::from_fn(|index| palette.neighbours(index as u8)),
            ..Lzw::lossless()
        }
    }

    /// A frame's data, led by its code size, as the `gif` crate takes it.
    pub fn compress(&mut self, mut pixels: &[u8]) -> Vec<u8> {
        let mut bits = BitWriter { bytes: vec![PIXEL_BITS as u8], pending: 0, count: 0 };
        self.clear();
        bits.push(CLEAR.into(), self.width());
        while !pixels.is_empty() {
            let (code, length) = self.longest_known(pixels);
            bits.push(code.into(), self.width());
            pixels = &pixels[length..];
            if self.next_code() < CODES {
                // The decoder widens its codes after the last string too, so it counts as well.
                self.learn(code, pixels.first().copied().unwrap_or(0));
            } else {
                bits.push(CLEAR.into(), self.width());
                self.clear();
            }
        }
        bits.push(END.into(), self.width());
        bits.finish()
    }

    /// The code and the length of the longest string in the table that `pixels` begin with.
    #[inline]
    fn longest_known(&self, pixels: &[u8]) -> (u16, usize) {
        match unchanged(&pixels[..pixels.len().min(self.runs.len())]) {
            0 => self.extend(pixels[0].into(), 1, pixels),
            run => self.extend(self.runs[run - 1], run, pixels),
        }
    }

    /// Follows the table from a string that stands for the first `length` pixels.
    fn extend(&self, mut code: u16, mut length: usize, pixels: &[u8]) -> (u16, usize) {
        let mut best = (code, 0);
        while let Some(&pixel) = pixels.get(length) {
            for &shade in &self.substitutes[usize::from(pixel)] {
                let longer = self.longer[place(code, shade)];
                if longer != ABSENT {
                    let found = self.extend(longer, length + 1, pixels);
                    best = if found.1 > best.1 { found } else { best };
                }
            }
            match self.longer[place(code, pixel)] {
                ABSENT => break,
                longer => (code, length) = (longer, length + 1),
            }
        }
        if best.1 > length { best } else { (code, length) }
    }

    #[inline]
    fn learn(&mut self, code: u16, pixel: u8) {
        let new = self.next_code() as u16;
        self.longer[place(code, pixel)] = new;
        self.filled.push(place(code, pixel));
        if pixel == UNCHANGED && self.runs.last() == Some(&code) {
            self.runs.push(new);
        }
    }

    fn clear(&mut self) {
        self.filled.drain(..).for_each(|place| self.longer[place] = ABSENT);
        self.runs = vec![UNCHANGED.into()];
    }

    fn next_code(&self) -> usize {
        usize::from(END) + 1 + self.filled.len()
    }

    /// The bits that the highest code in the table needs.
    fn width(&self) -> u32 {
        (self.next_code() - 1).ilog2() + 1
    }
}

fn place(code: u16, pixel: u8) -> usize {
    usize::from(pixel) * CODES + usize::from(code)
}

/// How many unchanged pixels these begin with.
#[inline]
fn unchanged(pixels: &[u8]) -> usize {
    const STEP: usize = 16;
    let whole = pixels.as_chunks().0.iter().take_while(|&&step| step == [UNCHANGED; STEP]).count();
    let rest = pixels[whole * STEP..].iter().take_while(|&&pixel| pixel == UNCHANGED).count();
    whole * STEP + rest
}

/// Bytes filled from the lowest bit up.
struct BitWriter {
    bytes: Vec<u8>,
    pending: u64,
    count: u32,
}

impl BitWriter {
    /// Adds a value that fits in `width` bits, at most 32.
    #[inline]
    fn push(&mut self, value: u32, width: u32) {
        self.pending |= u64::from(value) << self.count;
        self.count += width;
        if self.count >= 32 {
            self.bytes.extend_from_slice(&(self.pending as u32).to_le_bytes());
            self.pending >>= 32;
            self.count -= 32;
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(&self.pending.to_le_bytes()[..self.count.div_ceil(8) as usize]);
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn round_trip(lzw: &mut Lzw, pixels: &[u8]) -> Vec<u8> {
        let (width, buffer) = (pixels.len() as u16, lzw.compress(pixels).into());
        let mut encoder = gif::Encoder::new(Vec::new(), width, 1, &[0; 3 * SIZE]).unwrap();
        let frame = gif::Frame { width, height: 1, buffer, ..gif::Frame::default() };
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        let file = encoder.into_inner().unwrap();
        let mut decoder = gif::Decoder::new(file.as_slice()).unwrap();
        decoder.read_next_frame().unwrap().unwrap().buffer.to_vec()
    }

    #[test]
    fn a_frame_may_end_at_any_code_width_or_with_the_table_full() {
        let mut lzw = Lzw::lossless();
        let noise: Vec<u8> = (0..4700_u64).map(|n| (n * n * n % 8191 % 128) as u8).collect();
        for length in (1..1000).chain(3900..noise.len()) {
            assert_eq!(round_trip(&mut lzw, &noise[..length]), noise[..length]);
        }
    }

    #[test]
    fn a_short_frame_is_what_the_gif_crate_would_write() {
        let mut lzw = Lzw::lossless();
        let pixels: Vec<u8> = (0..1000_u32).map(|n| (127 - n * n % 1009 % 128) as u8).collect();
        for length in 1..pixels.len() {
            let mut frame = gif::Frame { buffer: pixels[..length].into(), ..gif::Frame::default() };
            frame.make_lzw_pre_encoded();
            assert_eq!(lzw.compress(&pixels[..length]), *frame.buffer);
        }
    }

    #[test]
    fn runs_of_unchanged_pixels_keep_their_lengths() {
        let mut lzw = Lzw::lossless();
        let run = |n: usize| std::iter::repeat_n(UNCHANGED, n * n % 61).chain([(n % 97) as u8]);
        for pixels in [vec![UNCHANGED; 60_000], (0..6000).flat_map(run).take(65_000).collect()] {
            assert_eq!(round_trip(&mut lzw, &pixels), pixels);
        }
    }
}
