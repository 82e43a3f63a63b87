//! Time zones, as people name them.

use jiff::tz::{self, TimeZone};

use super::keyboards::normalise;
use crate::model::{Refusal, ServerSettings};

/// Each of these stands for several zones.
const AMBIGUOUS: [&str; 7] = ["ast", "bst", "cdt", "cst", "gst", "ist", "sst"];

pub fn server_zone(settings: &ServerSettings) -> TimeZone {
    let zone = settings.zone.as_deref().and_then(|name| read_zone(name).ok().flatten());
    zone.unwrap_or(TimeZone::UTC)
}

/// `Africa/Lagos`, `Lagos`, `WAT`, `UTC+1` or `+01:00`. `None` if the text names no zone.
pub fn read_zone(typed: &str) -> Result<Option<TimeZone>, Refusal> {
    let typed = normalise(typed).to_lowercase().replace(' ', "_");
    if AMBIGUOUS.contains(&typed.as_str()) {
        return Err(Refusal::AmbiguousZone(typed.to_uppercase()));
    }
    let is_city = |name: &String| {
        name.rsplit_once('/')
            .is_some_and(|(area, city)| area != "Etc" && city.eq_ignore_ascii_case(&typed))
    };
    let named =
        TimeZone::get(&typed).ok().or_else(|| TimeZone::get(&zone_names().find(is_city)?).ok());
    Ok(named.or_else(|| fixed_zone(&typed)))
}

/// An abbreviation or an offset. The library would also take a weekday, or any one letter.
fn fixed_zone(typed: &str) -> Option<TimeZone> {
    let offset = typed.trim_start_matches("utc").trim_start_matches("gmt").replace('_', "");
    let is_abbreviation =
        (3..=4).contains(&typed.len()) && typed.chars().all(|letter| letter.is_ascii_lowercase());
    let zone = match offset.split_at_checked(1) {
        Some(("+" | "-", hours))
            if hours.chars().all(|symbol| symbol.is_ascii_digit() || symbol == ':') =>
        {
            &offset
        }
        _ if is_abbreviation || typed == "z" => typed,
        _ => return None,
    };
    // With a base that no zone has, a word that sets no offset is found out.
    let base = jiff::Timestamp::UNIX_EPOCH
        .to_zoned_datetime(TimeZone::fixed(tz::Offset::from_seconds(1).ok()?));
    let read =
        parse_datetime::parse_datetime_at_date(base, format!("2001-01-01 12:00 {zone}")).ok()?;
    let offset = read.into_zoned()?.offset();
    (offset.seconds() != 1).then(|| TimeZone::fixed(offset))
}

/// Every IANA name.
pub fn zone_names() -> impl Iterator<Item = String> {
    tz::db().available().map(|name| name.to_string())
}

/// A name that [`read_zone`] reads as this zone.
pub fn zone_name(zone: &TimeZone) -> String {
    let offset = || {
        jiff::Timestamp::UNIX_EPOCH.to_zoned_datetime(zone.clone()).strftime("UTC%:z").to_string()
    };
    zone.iana_name().map_or_else(offset, str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zones_are_read_by_name_city_abbreviation_or_offset() {
        for (typed, name) in [
            ("africa/lagos", Some("Africa/Lagos")),
            ("New York", Some("America/New_York")),
            ("WAT", Some("UTC+01:00")),
            ("CEST", Some("UTC+02:00")),
            ("GMT+1", Some("UTC+01:00")),
            ("UTC+05:30", Some("UTC+05:30")),
            ("-0300", Some("UTC-03:00")),
            ("utc", Some("UTC")),
            ("fri", None),
            ("h", None),
            ("Mars/Olympus", None),
        ] {
            assert_eq!(
                read_zone(typed).unwrap().as_ref().map(zone_name).as_deref(),
                name,
                "{typed}"
            );
        }
        assert_eq!(read_zone("IST").unwrap_err(), Refusal::AmbiguousZone("IST".to_owned()));
    }
}
