//! When a tournament starts, as people type it.
//!
//! The text is put into English words and ISO's figures, and libraries read that. Each language's
//! words are the `typed-` texts of its file.

use std::collections::HashMap;
use std::sync::LazyLock;

use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use jiff::{Span, SpanRelativeTo, ToSpan};

use super::keyboards::normalise;
use super::zones::{read_zone, zone_name};
use crate::chat::text::{Language, say};
use crate::model::{Refusal, StartTime, Time};

/// `2h` is a delay. From here to `23h`, it is as likely to be a time of day.
const EARLIEST_HOUR: u8 = 7;

/// Each language's words, with their English. A text lists meanings between commas, in the same
/// order in every language, and each meaning's words between spaces.
static ENGLISH_WORDS: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    let lists = |text: Language| {
        [say!(text, "typed-days"), say!(text, "typed-months"), say!(text, "typed-words")].join(",")
    };
    let (english, mut words) = (lists(Language::english()), HashMap::new());
    for language in Language::all() {
        for (own, english) in
            normalise(&lists(language)).to_lowercase().split(',').zip(english.split(','))
        {
            let english = english.split_whitespace().next().unwrap_or_default().to_lowercase();
            for word in own.split_whitespace() {
                words.entry(word.to_owned()).or_insert(english.clone());
            }
        }
    }
    words
});

pub struct StartReader {
    /// For a time that names none.
    pub zone: TimeZone,
    pub now: Time,
    /// The organiser's language, whose customs settle `20h` and `03/04`.
    pub text: Language,
}

impl StartReader {
    /// Refuses a text that could mean more than one moment.
    pub fn read(&self, typed: &str) -> Result<StartTime, Refusal> {
        let moment = |start: StartTime| match start {
            StartTime::In(delay) => self.now + delay,
            StartTime::At(at) => at,
        };
        match self.readings(typed)?[..] {
            [only] => Ok(only),
            [first, second, ..] => Err(Refusal::AmbiguousStart([first, second].map(moment))),
            [] => Err(Refusal::BadStart),
        }
    }

    /// All that a text could mean.
    pub fn readings(&self, typed: &str) -> Result<Vec<StartTime>, Refusal> {
        // Discord may send a suggestion's label in place of its value.
        let typed = normalise(typed.split('·').next().unwrap_or_default()).to_lowercase();
        if let Some(stamp) = typed.strip_prefix("<t:").and_then(|rest| rest.strip_suffix('>')) {
            let seconds = stamp.split(':').next().and_then(|seconds| seconds.parse::<i64>().ok());
            let millis = seconds.and_then(|seconds| seconds.checked_mul(1000));
            return Ok(vec![StartTime::At(Time(millis.ok_or(Refusal::BadStart)?))]);
        }
        let words = in_english(&typed);
        let Some(delay) = read_delay(&words) else { return self.moments(&words) };
        let is_english = self.text == Language::english();
        let joined = if is_english { words.concat() } else { words.concat().replace("hours", "h") };
        let hour = joined.strip_suffix('h').and_then(|hour| hour.parse::<u8>().ok());
        match hour.filter(|hour| (EARLIEST_HOUR..24).contains(hour)) {
            None => Ok(vec![delay]),
            Some(_) if self.has_custom("hour-with-h") => self.moments(&words),
            Some(_) => Ok([self.moments(&words)?, vec![delay]].concat()),
        }
    }

    /// A moment in the server's zone, in a form that is read as the same again.
    pub fn describe(&self, at: Time) -> String {
        let zoned = at.timestamp().to_zoned_datetime(self.zone.clone());
        let days = say!(self.text, "typed-days");
        let weekday = days.split([',', '،']).nth(zoned.weekday().to_monday_zero_offset() as usize);
        let weekday = weekday.and_then(|names| names.split_whitespace().next()).unwrap_or_default();
        format!("{} · {weekday} · {}", zoned.strftime("%F %R %:z"), zone_name(&self.zone))
    }

    fn has_custom(&self, custom: &str) -> bool {
        say!(self.text, "typed-customs").split_whitespace().any(|word| word == custom)
    }

    /// The readings of a time of day, with perhaps a day before it and a zone after it.
    fn moments(&self, words: &[String]) -> Result<Vec<StartTime>, Refusal> {
        let (words, zone) = self.split_off_zone(words)?;
        let (day, time) = split_off_time(words).ok_or(Refusal::BadStart)?;
        let now = self.now.timestamp().to_zoned_datetime(zone.clone());
        let days = self.numeric_dates(&day, now.date()).unwrap_or_else(|| vec![day]);
        let mut moments = Vec::new();
        for local in days.iter().filter_map(|day| next_occurrence(day, &time, now.datetime())) {
            let moment =
                zone.to_ambiguous_timestamp(local).unambiguous().or(Err(Refusal::ClocksChange))?;
            moments.push(StartTime::At(Time(moment.as_millisecond())));
        }
        moments.dedup();
        if moments.is_empty() { Err(Refusal::BadStart) } else { Ok(moments) }
    }

    fn split_off_zone<'a>(&self, words: &'a [String]) -> Result<(&'a [String], TimeZone), Refusal> {
        let own = self.now.timestamp();
        let own = self.zone.to_offset_info(own);
        for count in (1..words.len().min(3)).rev() {
            let (rest, name) = words.split_at(words.len() - count);
            if own.abbreviation().eq_ignore_ascii_case(&name.concat()) {
                return Ok((rest, TimeZone::fixed(own.offset())));
            }
            if let Some(zone) = read_zone(&name.join(" "))? {
                return Ok((rest, zone));
            }
        }
        Ok((words, self.zone.clone()))
    }

    /// `23/07/2027`, `23.7.27` or `23/07` as ISO's dates. Without a year, it is the next such day.
    fn numeric_dates(&self, day: &str, today: Date) -> Option<Vec<String>> {
        let parts = day.split_whitespace().last()?.split_terminator(['/', '.', '-']);
        let numbers: Vec<i16> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
        let date = |year: Option<i16>, month: i16, day: i16| {
            let on = |year| Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok();
            match year {
                Some(year) => on(if year < 100 { 2000 + year } else { year }),
                None => on(today.year()).filter(|&date| date >= today).or(on(today.year() + 1)),
            }
        };
        let [day_first, month_first] = match numbers[..] {
            [year, month, day] if year > 31 => [date(Some(year), month, day), None],
            [first, second] | [first, second, _] => {
                let year = numbers.get(2).copied();
                [date(year, second, first), date(year, first, second)]
            }
            _ => return None,
        };
        let may_be_american =
            day_first.is_none() || day.contains('/') && self.has_custom("month-first");
        let dates = day_first.into_iter().chain(month_first.filter(|_| may_be_american));
        Some(dates.map(|date| date.to_string()).collect())
    }
}

/// The words of a text, in English, without those that only join others.
fn in_english(typed: &str) -> Vec<String> {
    // ISO joins a date, a time and an offset into one word.
    let mut spaced = String::new();
    for symbol in typed.chars() {
        let follows_digit = spaced.ends_with(|last: char| last.is_ascii_digit());
        let last_word = spaced.rsplit(' ').next().unwrap_or_default();
        let is_offset =
            last_word.contains(':') && (symbol.is_alphabetic() || "+-".contains(symbol));
        match symbol {
            ',' => spaced.push(' '),
            't' if follows_digit && last_word.contains('-') => spaced.push(' '),
            _ if follows_digit && (is_offset || !symbol.is_ascii()) => spaced.extend([' ', symbol]),
            _ => spaced.push(symbol),
        }
    }
    let english = |word: &str| ENGLISH_WORDS.get(word).map_or(word, String::as_str).to_owned();
    spaced.split_whitespace().map(english).filter(|word| word != "at").collect()
}

/// `45m`, `1h30` or `in 2 hours`.
fn read_delay(words: &[String]) -> Option<StartTime> {
    let text = words.join(" ");
    let span = match text.strip_prefix("in ").unwrap_or(&text) {
        // jiff would read `18:00:00` as a delay.
        span if span.contains(':') => return None,
        span => span.parse::<Span>().ok().or_else(|| {
            let hours: u8 = span.split_once('h')?.0.trim().parse().ok()?;
            format!("{span}m").parse().ok().filter(|_| hours < EARLIEST_HOUR || span != text)
        })?,
    };
    let delay = span.to_duration(SpanRelativeTo::days_are_24_hours()).ok()?;
    Some(StartTime::In(delay.try_into().ok()?))
}

/// The words of the day, and the time of day as `18:00` or `6:00 pm`. The time may come anywhere.
fn split_off_time(words: &[String]) -> Option<(String, String)> {
    let clock_time = |words: &[String]| {
        let text = words.concat().replace(".m.", "m").replace("noon", "12:00");
        let figures = text.trim_end_matches(char::is_alphabetic);
        let suffix = &text[figures.len()..];
        let time = figures.replace(['h', '.'], ":");
        let is_time = match suffix {
            "" => words.len() == 1 && time.contains(':') && time.len() <= 8,
            "am" | "pm" | "h" | "hours" | "oclock" => {
                words.len() == 1 || words[1].starts_with(char::is_alphabetic)
            }
            _ => false,
        };
        let time = if time.contains(':') { time } else { format!("{time}:00") };
        let is_figures = time.split(':').all(|part| part.parse::<u8>().is_ok());
        let suffix = if suffix.ends_with('m') { suffix } else { "" };
        (is_time && is_figures).then(|| format!("{time} {suffix}"))
    };
    // From the end, since `23.07` before `19.00` is a date.
    let ranges = (1..=words.len()).rev().flat_map(|end| [end.saturating_sub(2)..end, end - 1..end]);
    ranges.into_iter().find_map(|range| {
        let time = clock_time(&words[range.clone()])?;
        Some(([&words[..range.start], &words[range.end..]].concat().join(" "), time))
    })
}

/// A time on a day such as `tomorrow`, `friday` or `23 july`. If the words leave open which day,
/// week or year is meant, it is the next.
fn next_occurrence(day: &str, time: &str, now: DateTime) -> Option<DateTime> {
    let words = Vec::from_iter(day.split_whitespace().map(|word| word.trim_end_matches('.')));
    let base = now.to_zoned_datetime(TimeZone::UTC).ok()?;
    let read = parse_datetime::parse_datetime_at_date(base, format!("{time} {}", words.join(" ")));
    let read = read.ok()?.into_zoned().filter(|read| read.offset().is_zero())?.datetime();
    let has_year = |word: &&str| word.chars().take_while(char::is_ascii_digit).count() == 4;
    let period = match words[..] {
        _ if read >= now || words.iter().any(has_year) => return Some(read),
        [] => 1.day(),
        ["today" | "yesterday"] | ["last", _] => return Some(read),
        _ if day.contains(|symbol: char| symbol.is_ascii_digit()) => 1.year(),
        _ => 1.week(),
    };
    read.checked_add(period).ok()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    /// In Lagos, on Wednesday 30 December 2026 at 13:00.
    fn reader(locale: &str) -> StartReader {
        let now = Time("2026-12-30T12:00Z".parse::<jiff::Timestamp>().unwrap().as_millisecond());
        StartReader {
            zone: TimeZone::get("Africa/Lagos").unwrap(),
            now,
            text: Language::of(locale),
        }
    }

    fn utc(text: &str) -> StartTime {
        StartTime::At(Time(format!("{text}Z").parse::<jiff::Timestamp>().unwrap().as_millisecond()))
    }

    #[test]
    fn delays_are_read_in_every_language() {
        for (typed, minutes) in [
            ("45m", 45),
            ("2d", 2880),
            ("2h", 120),
            ("24h", 1440),
            ("1h30m", 90),
            ("1h30", 90),
            ("In 2 hours", 120),
            ("in 20h", 1200),
            ("1w", 10_080),
            ("dans 2 heures", 120),
            ("in 3 Tagen", 4320),
            ("через 45 минут", 45),
            ("بعد ٤٥ دقيقة", 45),
        ] {
            let delay = StartTime::In(Duration::from_mins(minutes));
            assert_eq!(reader("en").read(typed), Ok(delay), "{typed}");
        }
    }

    #[test]
    fn times_are_read_in_the_servers_zone_unless_they_name_another() {
        let tomorrow = [
            "<t:1798740000:F>",
            "<t:1798740000>",
            "2026-12-31 19:00",
            " 2026-12-31T18:00:00Z ",
            "2026-12-31 18:00 UTC",
            "2026-12-31 19:00+01:00",
            "2026-12-31 19:00 UTC+1",
            "2026-12-31 23:30 +5:30",
            "2026-12-31 9:00 -0900",
            "2026-12-31 19:00 +01:00 · Thursday · Africa/Lagos",
            "tomorrow 7pm",
            "Tomorrow at 7:00 p.m.",
            "7pm tomorrow",
            "thursday 19:00",
            "thu 20:00 CEST",
            "31/12/2026 19:00 WAT",
            "12/31/2026 1 pm America/New_York",
            "31.12. 19.00",
            "December 31, 19:00 Paris",
            "demain à 19h",
            "jeudi 31 décembre 19h00",
            "morgen um 19 Uhr",
            "31. Dezember 2026, 19:00 Uhr",
            "mañana a las 19:00",
            "quinta-feira às 19h",
            "завтра в 19:00",
            "غدًا ١٩:٠٠",
            "gobe 19:00",
        ];
        let others = [
            ("19:00", "2026-12-30T18:00"),
            ("9:00", "2026-12-31T08:00"),
            ("20h30", "2026-12-30T19:30"),
            ("friday 19:00", "2027-01-01T18:00"),
            ("wednesday 9am", "2027-01-06T08:00"),
            ("5 jan noon", "2027-01-05T11:00"),
            ("23/07/2027 18:00", "2027-07-23T17:00"),
            ("23/07 18:00 Europe/Berlin", "2027-07-23T16:00"),
            ("03.04.2027 18:00", "2027-04-03T17:00"),
        ];
        let all = tomorrow.map(|typed| (typed, "2026-12-31T18:00")).into_iter().chain(others);
        let misread = all.filter(|&(typed, moment)| reader("en").read(typed) != Ok(utc(moment)));
        assert_eq!(Vec::from_iter(misread.map(|(typed, _)| (typed, reader("en").read(typed)))), []);
    }

    #[test]
    fn what_is_ambiguous_is_refused_unless_the_language_settles_it() {
        for (typed, in_french) in
            [("20h", "2026-12-30T19:00"), ("03/04/2027 18:00", "2027-04-03T17:00")]
        {
            assert!(matches!(reader("en").read(typed), Err(Refusal::AmbiguousStart(_))), "{typed}");
            assert_eq!(reader("fr").read(typed), Ok(utc(in_french)), "{typed}");
        }
        assert_eq!(reader("en").read("19:00 IST"), Err(Refusal::AmbiguousZone("IST".to_owned())));
        assert_eq!(reader("en").read("2027-03-28 2:30 Berlin"), Err(Refusal::ClocksChange));
        for typed in [
            "45",
            "friday",
            "2026-12-31",
            "2026-02-30 18:00",
            "25:00",
            "-5m",
            "2 months",
            "<t:soon>",
            "19:00 Narnia",
            "19:00 k",
        ] {
            assert_eq!(reader("en").read(typed), Err(Refusal::BadStart), "{typed}");
        }
    }

    #[test]
    fn no_word_has_two_meanings_and_every_language_lists_them_all() {
        let meanings = |text: Language, key: &str| {
            Vec::from_iter(normalise(&say!(text, key)).to_lowercase().split(',').map(str::to_owned))
        };
        for key in ["typed-days", "typed-months", "typed-words"] {
            let english = meanings(Language::english(), key);
            for language in Language::all() {
                let own = meanings(language, key);
                assert_eq!(own.len(), english.len(), "{key} in {}", language.locale());
                for (words, english) in own.iter().zip(&english) {
                    for word in words.split_whitespace() {
                        assert_eq!(
                            Some(&*ENGLISH_WORDS[word]),
                            english.split_whitespace().next(),
                            "{word}"
                        );
                    }
                }
            }
        }
    }

    proptest::proptest! {
        #![proptest_config(crate::seeded(300))]

        #[test]
        fn no_text_causes_a_panic(typed in "([0-9]{1,5}|[ :./+htzé-]|pm|mon|may|utc|in ){0,8}") {
            reader("en").read(&typed).ok();
        }
    }
}
