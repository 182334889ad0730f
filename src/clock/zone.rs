//! The school's time zone. Times are stored in UTC, and typed and shown in this zone.

use chrono::{DateTime, Datelike, FixedOffset, LocalResult, NaiveDate, NaiveDateTime, SecondsFormat};
use jiff::Timestamp;
use jiff::tz::{AmbiguousOffset, Offset, TimeZone, TimeZoneDatabase};
use serde::{Deserialize, Deserializer};

use super::{DAY, Day, Millis, SECOND};
use crate::error::{Result, error};

#[derive(Clone, Copy, Debug)]
pub struct Zone {
    name: &'static str,
    rules: &'static TimeZone,
}

impl<'de> Deserialize<'de> for Zone {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let name = String::deserialize(from)?;
        Self::named(&name).ok_or_else(|| serde::de::Error::custom("Area/City (America/Mexico_City)"))
    }
}

/// The machine's own.
impl Default for Zone {
    fn default() -> Self {
        let rules = TimeZone::try_system().unwrap_or(TimeZone::UTC);
        let name = match rules.iana_name() {
            Some(name) => name.to_owned(),
            None => rules.to_offset_info(Timestamp::now()).abbreviation().to_owned(),
        };
        Self::new(name, rules)
    }
}

impl Zone {
    /// They are never freed: a process reads its settings once.
    fn new(name: String, rules: TimeZone) -> Self {
        Self { name: name.leak(), rules: Box::leak(Box::new(rules)) }
    }

    /// The system's rules win: it keeps them up to date, and the built-in ones are as old as the binary.
    pub fn named(name: &str) -> Option<Self> {
        let rules = TimeZone::get(name).or_else(|_| TimeZoneDatabase::bundled().get(name)).ok()?;
        Some(Self::new(name.into(), rules))
    }

    /// Fails if `TZ` names a zone that can't be read, which would otherwise pass for UTC.
    pub fn require_known_to_the_system() -> Result<()> {
        let asked = std::env::var("TZ").unwrap_or_default();
        if asked.is_empty() || TimeZone::try_system().is_ok() {
            return Ok(());
        }
        Err(error!(Invalid, "zone-unknown", zone = asked))
    }

    pub fn name(self) -> &'static str {
        self.name
    }

    fn at(self, instant: Millis) -> DateTime<FixedOffset> {
        let utc = DateTime::from_timestamp_millis(instant).unwrap_or_default();
        let offset = self.rules.to_offset(Timestamp::from_millisecond(instant).unwrap_or_default());
        FixedOffset::east_opt(offset.seconds()).map_or(utc.fixed_offset(), |offset| utc.with_timezone(&offset))
    }

    /// When the clocks read this. As they change, that can be twice or never.
    pub(super) fn instant_of(self, local: NaiveDateTime) -> LocalResult<Millis> {
        let reading = local.and_utc().timestamp_millis();
        let Ok(as_utc) = Timestamp::from_millisecond(reading) else { return LocalResult::None };
        let with = |offset: Offset| reading - Millis::from(offset.seconds()) * SECOND;
        match self.rules.to_ambiguous_timestamp(Offset::UTC.to_datetime(as_utc)).offset() {
            AmbiguousOffset::Unambiguous { offset } => LocalResult::Single(with(offset)),
            AmbiguousOffset::Fold { before, after } => LocalResult::Ambiguous(with(before), with(after)),
            AmbiguousOffset::Gap { .. } => LocalResult::None,
        }
    }

    pub fn date(self, instant: Millis) -> String {
        self.at(instant).format("%Y-%m-%d").to_string()
    }

    pub fn local(self, instant: Millis) -> String {
        self.at(instant).format("%Y-%m-%d %H:%M:%S").to_string()
    }

    /// A deadline always names its zone.
    pub fn deadline(self, instant: Millis) -> String {
        format!("{} ({})", self.minute(instant), self.name().trim_start_matches("Etc/"))
    }

    pub fn minute(self, instant: Millis) -> String {
        self.at(instant).format("%Y-%m-%d %H:%M").to_string()
    }

    pub fn rfc3339(self, instant: Millis) -> String {
        self.at(instant).to_rfc3339_opts(SecondsFormat::Secs, true)
    }

    /// The day, the month from 1, and the year.
    pub fn day_of(self, instant: Millis) -> (u32, u32, i64) {
        let date = self.at(instant);
        (date.day(), date.month(), date.year().into())
    }

    pub fn day(self, instant: Millis) -> Day {
        self.at(instant).num_days_from_ce()
    }

    pub fn start_of_day(self, day: Day) -> Millis {
        self.start_of(NaiveDate::from_num_days_from_ce_opt(day).unwrap_or_default())
    }

    pub fn start_of_today(self, now: Millis) -> Millis {
        self.start_of(self.at(now).date_naive())
    }

    pub fn start_of_week(self, now: Millis) -> Millis {
        self.start_of(self.at(now).date_naive().week(chrono::Weekday::Mon).first_day())
    }

    /// Where the clocks skip midnight, the day starts at the first hour that exists.
    pub(super) fn start_of(self, day: NaiveDate) -> Millis {
        let first = (0..24).find_map(|hour| self.instant_of(day.and_hms_opt(hour, 0, 0)?).earliest());
        first.unwrap_or(0)
    }

    /// The same time of day, so many dates later. Where the clocks skip that time, whole days of 24 hours later.
    pub fn days_later(self, instant: Millis, days: u32) -> Millis {
        self.days_away(instant, days.try_into().unwrap_or(i32::MAX))
    }

    /// Like [`Self::days_later`], in either direction.
    pub fn days_away(self, instant: Millis, days: i32) -> Millis {
        if days == 0 {
            return instant;
        }
        let local = self.at(instant).naive_local().checked_add_signed(chrono::TimeDelta::days(days.into()));
        local.and_then(|local| self.instant_of(local).latest()).unwrap_or(instant + Millis::from(days) * DAY)
    }

    /// The last instant of the day that is so many dates later.
    pub fn end_of_day_after(self, instant: Millis, days: u32) -> Millis {
        self.start_of_today(self.days_later(instant, days + 1)) - 1
    }

    /// The same weekday and time of day, in the first later week in which that is after `now`.
    pub fn weeks_later(self, instant: Millis, now: Millis) -> Millis {
        let mut weeks = ((now - instant) / (7 * DAY)).max(1) as u32;
        while self.days_later(instant, 7 * weeks) <= now {
            weeks += 1;
        }
        self.days_later(instant, 7 * weeks)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_and_weeks_keep_the_time_of_day_across_a_change_of_the_clocks() {
        let zone = Zone::named("Europe/Madrid").unwrap();
        let winter = zone.parse_time("2027-03-24 23:59").unwrap();
        assert_eq!(zone.minute(zone.days_later(winter, 7)), "2027-03-31 23:59");
        let now = zone.parse_time("2027-04-01 00:30").unwrap();
        assert_eq!(zone.minute(zone.weeks_later(winter, now)), "2027-04-07 23:59");
    }

    #[test]
    fn a_day_with_no_midnight_starts_at_one() {
        let zone = Zone::named("America/Santiago").unwrap();
        assert_eq!(zone.local(zone.parse_since("2026-09-06").unwrap()), "2026-09-06 01:00:00");
    }
}
