//! The server's clock, which tests replace, and how lengths of time are read and written.

mod dates;
mod zone;

use std::sync::Arc;
use std::time::Duration;

use chrono::Utc;
use tokio::sync::watch;

pub use dates::{deadline_as_typed, end_of_minute};
pub use zone::Zone;

use crate::error::{Result, error};

/// Milliseconds: since 1970 in UTC for an instant, or plain for a length of time.
pub type Millis = i64;

pub const SECOND: Millis = 1000;
pub const MINUTE: Millis = 60 * SECOND;
pub const HOUR: Millis = 60 * MINUTE;
pub const DAY: Millis = 24 * HOUR;

#[derive(Clone, Default)]
pub struct Clock {
    manual: Option<Arc<watch::Sender<Millis>>>,
}

impl Clock {
    /// A clock that stands still until it is advanced.
    pub fn manual(start: Millis) -> Self {
        Self { manual: Some(Arc::new(watch::Sender::new(start))) }
    }

    pub fn advance(&self, by: Millis) {
        if let Some(time) = &self.manual {
            time.send_modify(|now| *now += by);
        }
    }

    pub fn now(&self) -> Millis {
        self.manual.as_ref().map_or_else(|| Utc::now().timestamp_millis(), |time| *time.borrow())
    }

    /// Whether the time jumped between two looks, as it does when the machine sleeps. That counts as being down.
    pub(crate) fn has_slept(&self, seen_at: Millis, now: Millis) -> bool {
        self.manual.is_none() && (now - seen_at).abs() > 5 * SECOND
    }

    pub(crate) async fn sleep(&self, length: Millis) {
        if length > 0 {
            self.sleep_until(self.now() + length).await;
        }
    }

    pub(crate) async fn sleep_until(&self, instant: Millis) {
        match &self.manual {
            Some(time) => drop(time.subscribe().wait_for(|&now| now >= instant).await),
            None => tokio::time::sleep(Duration::from_millis((instant - self.now()).max(0) as u64)).await,
        }
    }
}

/// A length of time as it was typed. Added to a date, its days are the calendar's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    days: u32,
    rest: Millis,
}

impl Span {
    pub const ONE_MINUTE: Self = Self { days: 0, rest: MINUTE };
    pub const ONE_DAY: Self = Self { days: 1, rest: 0 };

    /// Reads `20s`, `10m`, `1h`, `2d`, `1w` or a sum such as `1m30s`, up to a year.
    pub fn parse(text: &str) -> Result<Self> {
        let unreadable = || error!(Usage, "duration-unreadable", text = text);
        let compact = text.to_lowercase().replace(' ', "").replace("min", "m");
        if compact.is_empty() {
            return Err(unreadable());
        }
        let mut span = Self::default();
        if compact == "0" {
            return Ok(span);
        }
        for part in compact.split_inclusive(|c: char| !c.is_ascii_digit()) {
            let digits = part.trim_end_matches(|c: char| !c.is_ascii_digit());
            let count: u32 = digits.parse().map_err(|_| unreadable())?;
            match &part[digits.len()..] {
                "s" => span.rest += Millis::from(count) * SECOND,
                "m" => span.rest += Millis::from(count) * MINUTE,
                "h" => span.rest += Millis::from(count) * HOUR,
                "d" => span.days = span.days.saturating_add(count),
                "w" => span.days = span.days.saturating_add(count.saturating_mul(7)),
                _ => return Err(unreadable()),
            }
            if span.length() > 365 * DAY {
                return Err(error!(Invalid, "duration-too-long"));
            }
        }
        Ok(span)
    }

    /// With days of 24 hours.
    pub fn length(self) -> Millis {
        Millis::from(self.days) * DAY + self.rest
    }

    pub fn after(self, instant: Millis, zone: Zone) -> Millis {
        zone.days_later(instant, self.days) + self.rest
    }
}

pub fn parse_duration(text: &str) -> Result<Millis> {
    Span::parse(text).map(Span::length)
}

/// `4:05`, or `1:04:05` from an hour up.
pub fn stopwatch(length: Millis) -> String {
    let seconds = length.max(0) / SECOND;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// Like [`stopwatch`], rounded up so that `0:00` means that time is out.
pub fn countdown(left: Millis) -> String {
    stopwatch(left + SECOND - 1)
}

/// A date in the school's zone. Day 1 is 0001-01-01, a Monday.
pub type Day = i32;

/// From Monday, as 0.
pub fn weekday(day: Day) -> usize {
    (day - 1).rem_euclid(7) as usize
}

pub fn date_of(day: Day) -> String {
    chrono::NaiveDate::from_num_days_from_ce_opt(day).unwrap_or_default().to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_need_their_unit() {
        for (text, length) in [("20s", 20_000), ("10M", 600_000), ("1h", HOUR), ("1m30s", 90_000), ("5 min", 300_000)] {
            assert_eq!(parse_duration(text), Ok(length));
        }
        for text in ["", "10", "m", "-5m", "1.5h", "5ñ", "99999999999999999999h", "9999999999999999d"] {
            assert!(parse_duration(text).is_err(), "{text}");
        }
    }
}
