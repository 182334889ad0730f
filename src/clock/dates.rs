//! Reading dates and deadlines as people type them.

use chrono::{DateTime, LocalResult, NaiveDate, NaiveDateTime, NaiveTime};

use super::zone::Zone;
use super::{MINUTE, Millis};
use crate::error::{Error, Result, error};

/// A deadline includes its minute, so it is kept as that minute's last millisecond.
pub fn end_of_minute(instant: Millis) -> Millis {
    instant - instant.rem_euclid(MINUTE) + MINUTE - 1
}

/// The time that was typed for a deadline, for a list that shows seconds.
pub fn deadline_as_typed(due: Millis) -> Millis {
    if due == end_of_minute(due) { due + 1 - MINUTE } else { due }
}

fn unreadable(text: &str) -> Error {
    error!(Usage, "time-unreadable", text = text)
}

/// The days that a date can mean. `08/01/2027` can mean two, and then the one with the day first comes first.
fn read_days(text: &str) -> Vec<NaiveDate> {
    let parts: Vec<&str> = text.trim_end_matches(',').split(['/', '-', '.']).collect();
    let readings = match parts[..] {
        [year, month, day] if year.len() == 4 => vec![[year, month, day]],
        [one, other, year] if matches!(year.len(), 2 | 4) => vec![[year, other, one], [year, one, other]],
        _ => Vec::new(),
    };
    let to_day = |[year, month, day]: [&str; 3]| {
        let century = if year.len() == 2 { 2000 } else { 0 };
        NaiveDate::from_ymd_opt(century + year.parse::<i32>().ok()?, month.parse().ok()?, day.parse().ok()?)
    };
    let mut days: Vec<NaiveDate> = readings.into_iter().filter_map(to_day).collect();
    days.dedup();
    days
}

/// `23:59`, `11:59 PM` or `11:59 p. m.`, with seconds or without.
fn read_time_of_day(text: &str) -> Option<NaiveTime> {
    let compact: String = text.chars().filter(|&c| !c.is_whitespace() && c != '.').collect();
    let formats = ["%H:%M", "%H:%M:%S", "%I:%M%p", "%I:%M:%S%p"];
    formats.into_iter().find_map(|format| NaiveTime::parse_from_str(&compact, format).ok())
}

impl Zone {
    fn only_instant_of(self, local: NaiveDateTime, text: &str) -> Result<Millis> {
        match self.instant_of(local) {
            LocalResult::Single(instant) => Ok(instant),
            LocalResult::Ambiguous(..) => Err(error!(Invalid, "time-happens-twice", text = text, zone = self.name())),
            LocalResult::None => Err(error!(Invalid, "time-does-not-exist", text = text, zone = self.name())),
        }
    }

    /// Reads a local date and time with the year first, or an RFC 3339 time.
    pub fn parse_time(self, text: &str) -> Result<Millis> {
        let text = text.trim();
        if let Ok(exact) = DateTime::parse_from_rfc3339(text) {
            return Ok(exact.timestamp_millis());
        }
        let (date, time) = text.split_once([' ', 'T']).ok_or_else(|| unreadable(text))?;
        let day = read_year_first(date).ok_or_else(|| unreadable(text))?;
        let time = read_time_of_day(time).ok_or_else(|| unreadable(text))?;
        self.only_instant_of(day.and_time(time), text)
    }

    /// Like [`Self::parse_time`], but a date alone means the start of that day.
    pub fn parse_since(self, text: &str) -> Result<Millis> {
        match read_year_first(text.trim()) {
            Some(day) => Ok(self.start_of(day)),
            None => self.parse_time(text),
        }
    }

    /// All that a deadline can mean. A date alone means its last minute, and a time with seconds is exact.
    pub fn read_deadline(self, text: &str) -> Result<Vec<Millis>> {
        let text = text.trim();
        if let Ok(exact) = DateTime::parse_from_rfc3339(text) {
            return Ok(vec![exact.timestamp_millis()]);
        }
        let (date, time) = text.split_once([' ', 'T']).unwrap_or((text, "23:59"));
        let has_seconds = time.matches(':').count() == 2;
        let time = read_time_of_day(time).ok_or_else(|| unreadable(text))?;
        let mut readings = Vec::new();
        for day in read_days(date) {
            let local = day.and_time(time);
            // Where the clocks go back at midnight, 23:59 comes twice. A deadline lasts until the second.
            let due = match self.instant_of(local) {
                LocalResult::Ambiguous(_, second) if !text.contains(':') => second,
                _ => self.only_instant_of(local, text)?,
            };
            readings.push(if has_seconds { due } else { end_of_minute(due) });
        }
        if readings.is_empty() { Err(unreadable(text)) } else { Ok(readings) }
    }

    /// Like [`Self::parse_deadline`], for when something begins: a date is its first instant, and so is a minute.
    pub fn parse_opening(self, text: &str) -> Result<Millis> {
        let last_instant = self.parse_deadline(text)?;
        let is_whole_day = !text.contains(':') && last_instant == self.end_of_day_after(last_instant, 0);
        Ok(if is_whole_day {
            self.start_of_today(last_instant)
        } else {
            last_instant - last_instant.rem_euclid(MINUTE)
        })
    }

    /// For a command, which can't ask which of two readings is meant.
    pub fn parse_deadline(self, text: &str) -> Result<Millis> {
        match self.read_deadline(text)?[..] {
            [only] => Ok(only),
            [first, second] => {
                let [first, second] = [first, second].map(|due| self.minute(due));
                Err(error!(Usage, "date-ambiguous", text = text, first = first, second = second))
            }
            _ => Err(unreadable(text)),
        }
    }
}

fn read_year_first(date: &str) -> Option<NaiveDate> {
    if date.find('-') == Some(4) { read_days(date).pop() } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn zone() -> Zone {
        Zone::named("America/New_York").unwrap()
    }

    fn read(text: &str) -> Vec<String> {
        zone().read_deadline(text).unwrap().into_iter().map(|due| zone().local(due)).collect()
    }

    #[test]
    fn a_local_time_that_is_skipped_or_repeated_is_refused() {
        let cause = |text| zone().parse_since(text).unwrap_err().into_words().key();
        assert_eq!(cause("2027-03-14 02:30"), "time-does-not-exist");
        assert_eq!(cause("2027-11-07 01:30"), "time-happens-twice");
        assert_eq!(cause("15-01-27"), "time-unreadable");
    }

    #[test]
    fn a_deadline_includes_its_minute_however_it_is_written() {
        for text in [
            "2027-01-15",
            "2027/01/15",
            "2027-01-15T23:59",
            "15/01/2027",
            "1/15/2027 23:59",
            "15-1-2027",
            "15/01/27 11:59 PM",
            "15/01/2027, 11:59 p. m.",
        ] {
            assert_eq!(read(text), ["2027-01-15 23:59:59"], "{text}");
        }
        assert_eq!(read("3.3.2027 12:05am"), ["2027-03-03 00:05:59"]);
        assert_eq!(read("2027-01-15 09:30:10"), ["2027-01-15 09:30:10"]);
    }

    #[test]
    fn a_date_with_its_year_last_is_read_every_way_that_it_can_be() {
        for text in ["08/01/2027 23:59", "8/1/27"] {
            assert_eq!(read(text), ["2027-01-08 23:59:59", "2027-08-01 23:59:59"]);
        }
    }
}
