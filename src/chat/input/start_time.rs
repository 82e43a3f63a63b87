//! When a tournament starts, as people type it.

use jiff::{Span, SpanRelativeTo, Timestamp};

use crate::model::{StartTime, Time};

/// A delay, a Discord timestamp, or a date and time, which is in UTC unless it has an offset.
pub fn read_start(text: &str) -> Option<StartTime> {
    let text = text.trim().to_lowercase();
    if let Some(stamp) = text.strip_prefix("<t:").and_then(|rest| rest.strip_suffix('>')) {
        let seconds: i64 = stamp.split(':').next()?.parse().ok()?;
        return Some(StartTime::At(Time(seconds.checked_mul(1000)?)));
    }
    // `18:00:00` would read as a delay, and is more likely meant as a time of day.
    if let (Ok(span), false) =
        (text.strip_prefix("in ").unwrap_or(&text).parse::<Span>(), text.contains(':'))
    {
        let delay = span.to_duration(SpanRelativeTo::days_are_24_hours()).ok()?;
        return Some(StartTime::In(delay.try_into().ok()?));
    }
    let text = text.replace("utc", "").replace("gmt", "");
    let (date, rest) = text.split_once([' ', 't'])?;
    let rest = rest.replace(' ', "");
    let (time, offset) = rest.split_at(rest.find(['+', '-', 'z']).unwrap_or(rest.len()));
    // ISO 8601 wants two digits for an hour, and people write one.
    let padded = |hours: &str| {
        if hours.find(':').unwrap_or(hours.len()) == 1 {
            format!("0{hours}")
        } else {
            hours.to_owned()
        }
    };
    let (sign, hours) = offset.split_at_checked(1).unwrap_or(("Z", ""));
    let at: Timestamp = format!("{date}T{}{sign}{}", padded(time), padded(hours)).parse().ok()?;
    Some(StartTime::At(Time(at.as_millisecond())))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn starts_are_read_as_people_type_them() {
        for (text, minutes) in
            [("45m", 45), ("2d", 2880), ("1h30m", 90), ("In 2 hours", 120), ("1w", 10_080)]
        {
            assert_eq!(
                read_start(text),
                Some(StartTime::In(Duration::from_mins(minutes))),
                "{text}"
            );
        }
        for text in [
            "<t:1798740000:F>",
            "<t:1798740000>",
            "2026-12-31 18:00",
            " 2026-12-31T18:00:00Z ",
            "2026-12-31 18:00 UTC",
            "2026-12-31 19:00+01:00",
            "2026-12-31 19:00 UTC+1",
            "2026-12-31 23:30 +5:30",
            "2026-12-31 9:00 -0900",
        ] {
            assert_eq!(read_start(text), Some(StartTime::At(Time(1_798_740_000_000))), "{text}");
        }
        // Each of these could mean more than one moment, or none.
        for text in [
            "45",
            "friday",
            "2026-12-31",
            "31/12/2026 18:00",
            "2026-12-31 18:00 CET",
            "2026-02-30 18:00",
            "2026-12-31 18:00[Europe/Paris]",
            "-5m",
            "2 months",
            "<t:soon>",
            "18:00",
        ] {
            assert_eq!(read_start(text), None, "{text}");
        }
    }
}
