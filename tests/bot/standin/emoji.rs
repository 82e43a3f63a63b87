//! The application's own emoji.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::World;
use super::message::require;

#[derive(Clone, Debug, PartialEq)]
pub struct AppEmoji {
    pub id: u64,
    pub name: String,
    pub is_animated: bool,
}

impl AppEmoji {
    pub(super) fn wire(&self) -> Value {
        json!({
            "id": self.id.to_string(), "name": self.name, "animated": self.is_animated, "roles": [],
            "require_colons": true, "managed": false, "available": true,
        })
    }
}

impl World {
    /// The error is the rule that the request breaks.
    pub(super) fn create_emoji(&mut self, json: &Value) -> Result<Value, String> {
        let [name, image] = ["name", "image"].map(|field| json[field].as_str().unwrap_or_default());
        let is_plain = name.chars().all(|symbol| symbol.is_ascii_alphanumeric() || symbol == '_');
        require(is_plain && (2..=32).contains(&name.len()), "an emoji's name")?;
        require(self.emoji.iter().all(|emoji| emoji.name != name), "an emoji's name is unique")?;
        require(self.emoji.len() < 2000, "an application has at most 2,000 emoji")?;
        let (media_type, data) = (image.strip_prefix("data:"))
            .and_then(|uri| uri.split_once(";base64,"))
            .ok_or("an emoji's image is a data URI")?;
        let bytes = BASE64_STANDARD.decode(data).map_err(|error| error.to_string())?;
        let is_animated = media_type == "image/gif";
        let signature: &[u8] = if is_animated { b"GIF89a" } else { b"\x89PNG" };
        require(bytes.starts_with(signature), "an emoji's image is what its URI says")?;
        require(bytes.len() <= 256 << 10, "an emoji has at most 256 KiB")?;
        let size = imagesize::blob_size(&bytes).map_err(|error| error.to_string())?;
        require((size.width, size.height) == (128, 128), "an emoji is 128 by 128")?;
        let emoji = AppEmoji { id: self.new_id(), name: name.to_owned(), is_animated };
        self.emoji.push(emoji.clone());
        Ok(emoji.wire())
    }

    /// Whether a button in a message's payload has a custom emoji that does not exist.
    pub(super) fn has_unknown_emoji(&self, message: &Value) -> bool {
        let children =
            |parent: &Value| parent["components"].as_array().cloned().unwrap_or_default();
        children(message).iter().flat_map(children).any(|button| {
            let id = button["emoji"]["id"].as_str();
            id.is_some_and(|id| self.emoji.iter().all(|emoji| emoji.id.to_string() != id))
        })
    }
}
