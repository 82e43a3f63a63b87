//! Files that come with commands, and where the bot is willing to fetch them from.

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use reqwest::Client;
use serde::Deserialize;
use url::Url;

use crate::chat::{Upload, UploadFault};

const ATTACHMENT_ORIGINS: [&str; 2] =
    ["https://cdn.discordapp.com", "https://media.discordapp.net"];

/// What an interaction says of a file.
#[derive(Clone, Debug, Deserialize)]
pub struct ResolvedFile {
    url: String,
    size: u64,
}

#[derive(Clone, Debug)]
pub struct FileFetcher {
    /// It follows no redirect, and sends no token.
    pub client: Client,
    /// Set when the API has another address, which is then the only permitted host.
    pub origin: Option<String>,
}

#[derive(Debug)]
pub struct HostedFile(pub FileFetcher, pub ResolvedFile);

fn permitted(address: &str, stand_in: Option<&str>) -> Option<Url> {
    let url = Url::parse(address).ok()?;
    let is_at = |origin| Url::parse(origin).is_ok_and(|origin| origin.origin() == url.origin());
    let is_known = stand_in.map_or_else(|| ATTACHMENT_ORIGINS.into_iter().any(is_at), is_at);
    let is_plain = url.username().is_empty() && url.password().is_none();
    (is_known && is_plain).then_some(url)
}

impl HostedFile {
    async fn fetch(&self, most_bytes: usize) -> Result<Vec<u8>, UploadFault> {
        let HostedFile(FileFetcher { client, origin }, file) = self;
        let url = permitted(&file.url, origin.as_deref()).ok_or(UploadFault::ForeignHost)?;
        if file.size > most_bytes as u64 {
            return Err(UploadFault::TooLarge);
        }
        let response =
            client.get(url).send().await.ok().filter(|response| response.status().is_success());
        let (mut response, mut bytes) = (response.ok_or(UploadFault::NotFetched)?, Vec::new());
        while let Some(chunk) = response.chunk().await.map_err(|_| UploadFault::NotFetched)? {
            bytes.extend(chunk);
            if bytes.len() > most_bytes {
                return Err(UploadFault::TooLarge);
            }
        }
        Ok(bytes)
    }
}

impl Upload for HostedFile {
    fn read(&self, most_bytes: usize) -> BoxFuture<'_, Result<Vec<u8>, UploadFault>> {
        self.fetch(most_bytes).boxed()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// These addresses are only parsed.
    #[test]
    fn only_discords_hosts_are_permitted_or_else_only_the_stand_in() {
        let (discord, stand_in) =
            ("https://cdn.discordapp.com/a/1.txt?ex=2", "http://127.0.0.1:81");
        assert!(permitted(discord, None).is_some() && permitted(discord, Some(stand_in)).is_none());
        assert!(permitted("https://media.discordapp.net:443/a", None).is_some());
        assert!(permitted("http://127.0.0.1:81/a", Some(stand_in)).is_some());
        for address in [
            "http://cdn.discordapp.com/a",
            "https://cdn.discordapp.com:8443/a",
            "https://cdn.discordapp.com.invalid/a",
            "https://cdn.discordapp.com@host.invalid/a",
            "https://name@cdn.discordapp.com/a",
            "http://127.0.0.1:82/a",
            "file:///game.txt",
            "game.txt",
        ] {
            assert_eq!(
                [None, Some(stand_in)].map(|origin| permitted(address, origin)),
                [None, None]
            );
        }
    }
}
