//! Where the live board may be reached without HTTPS.

use std::net::{IpAddr, SocketAddr};

use url::{Host, Url};

/// No name that ends in one of these is on the internet.
const PRIVATE_DOMAINS: [&str; 5] = ["localhost", "local", "lan", "internal", "home.arpa"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AddressFault {
    #[error("is not an address such as https://dara.example.org")]
    Unreadable,
    #[error(
        "must begin with https://, because links are secrets. Plain http:// is only for this \
         machine or a private network"
    )]
    PlainHttp,
}

/// Whether an address is this machine's, or on a private network.
pub fn is_private(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(address) => {
            // Tailscale, and some hosts' proxies, use 100.64.0.0/10.
            let is_shared = matches!(address.octets(), [100, 64..128, ..]);
            address.is_loopback() || address.is_private() || address.is_link_local() || is_shared
        }
        IpAddr::V6(address) => {
            address.is_loopback() || address.is_unique_local() || address.is_unicast_link_local()
        }
    }
}

/// Reads the address by which members reach the page. It may have a path, which a proxy removes.
pub fn page_url(text: &str) -> Result<Url, AddressFault> {
    let mut url = Url::parse(text).map_err(|_| AddressFault::Unreadable)?;
    let has_login = !url.username().is_empty() || url.password().is_some();
    if has_login || url.query().is_some() || url.fragment().is_some() {
        return Err(AddressFault::Unreadable);
    }
    let is_near = match url.host().ok_or(AddressFault::Unreadable)? {
        Host::Ipv4(address) => is_private(address.into()),
        Host::Ipv6(address) => is_private(address.into()),
        Host::Domain(name) => {
            PRIVATE_DOMAINS.iter().any(|end| name == *end || name.ends_with(&format!(".{end}")))
        }
    };
    match url.scheme() {
        "http" if !is_near => return Err(AddressFault::PlainHttp),
        "http" | "https" => {}
        _ => return Err(AddressFault::Unreadable),
    }
    // The page names its files relative to itself.
    url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
    Ok(url)
}

/// The page's address where members reach the listener itself.
pub fn page_at(listener: SocketAddr) -> Result<Url, AddressFault> {
    page_url(&format!("http://{listener}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_http_is_only_for_private_networks() {
        for host in
            ["127.0.0.1:80", "[::1]", "10.0.0.2", "192.168.1.9:3273", "100.100.1.1", "pi.local"]
        {
            assert!(page_url(&format!("http://{host}")).is_ok(), "{host}");
        }
        for host in
            ["example.org", "203.0.113.7", "100.128.0.1", "0.0.0.0", "[2001:db8::1]", "milan"]
        {
            assert_eq!(page_url(&format!("http://{host}")), Err(AddressFault::PlainHttp), "{host}");
        }
        assert!(is_private("::ffff:10.0.0.2".parse().unwrap()));
        assert!(!is_private("::ffff:203.0.113.7".parse().unwrap()));
    }

    #[test]
    fn an_address_is_a_folder_and_no_more() {
        for (text, page) in [
            ("HTTPS://Example.org", "https://example.org/"),
            ("https://example.org/dara", "https://example.org/dara/"),
        ] {
            assert_eq!(page_url(text).unwrap().as_str(), page);
        }
        for text in
            ["example.org", "example.org:443", "ftp://a.org", "https://a.org/#b", "https://b@a.org"]
        {
            assert_eq!(page_url(text), Err(AddressFault::Unreadable), "{text}");
        }
    }
}
