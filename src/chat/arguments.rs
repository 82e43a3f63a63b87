//! A command's options as typed values. Clients enforce their types, but nothing here relies on it.

use std::time::Duration;

use super::phrases::CLOCKS;
use super::visit::{Answer, Trouble};
use super::words::{Words, say};
use super::{ChannelId, Invocation, User, Value};
use crate::club::{GameId, Level, Wish};
use crate::rules::{Side, Variant};

pub(super) struct Arguments<'a> {
    pub(super) invocation: &'a Invocation,
    pub(super) words: Words,
}

impl<'a> Arguments<'a> {
    fn read<T>(&self, name: &str, read: impl FnOnce(&'a Value) -> Option<T>) -> Answer<Option<T>> {
        let given = self.invocation.options.iter().find(|(option, _)| option == name);
        let wrong = || Trouble::Said(say!(self.words, "bad-option", option = name));
        given.map(|(_, value)| read(value).ok_or_else(wrong)).transpose()
    }

    fn read_text<T>(
        &self,
        name: &str,
        read: impl FnOnce(&'a str) -> Option<T>,
    ) -> Answer<Option<T>> {
        self.read(
            name,
            |value| if let Value::Text(text) = value { read(text.trim()) } else { None },
        )
    }

    pub(super) fn required<T>(
        &self,
        name: &str,
        read: impl FnOnce(&Self, &str) -> Answer<Option<T>>,
    ) -> Answer<T> {
        read(self, name)?
            .ok_or_else(|| Trouble::Said(say!(self.words, "missing-option", option = name)))
    }

    pub(super) fn text(&self, name: &str) -> Answer<Option<&'a str>> {
        self.read_text(name, Some)
    }

    pub(super) fn boolean(&self, name: &str) -> Answer<Option<bool>> {
        self.read(name, |value| if let &Value::Boolean(it) = value { Some(it) } else { None })
    }

    pub(super) fn user(&self, name: &str) -> Answer<Option<&'a User>> {
        self.read(name, |value| if let Value::User(it) = value { Some(it) } else { None })
    }

    pub(super) fn channel(&self, name: &str) -> Answer<Option<ChannelId>> {
        self.read(name, |value| if let &Value::Channel(it) = value { Some(it) } else { None })
    }

    pub(super) fn variant(&self, name: &str) -> Answer<Option<Variant>> {
        Ok(self.text(name)?.map(str::parse).transpose()?)
    }

    /// `12`, `#12`, or a label that autocomplete left behind, such as `Game 12 · Dara 5x6`.
    pub(super) fn game(&self, name: &str) -> Answer<Option<GameId>> {
        let number = |text: &str| {
            let word = text.split_whitespace().take(2).find(|word| word.contains(char::is_numeric));
            let number = word.and_then(|word| word.trim_start_matches('#').parse().ok());
            number.map(GameId).ok_or_else(|| Trouble::Said(say!(self.words, "bad-game-number")))
        };
        self.text(name)?.filter(|text| !text.is_empty()).map(number).transpose()
    }

    pub(super) fn level(&self) -> Answer<Level> {
        let level = |value: &Value| match value {
            &Value::Integer(number) => Level::new(number.try_into().ok()?),
            _ => None,
        };
        Ok(self.read("level", level)?.unwrap_or_default())
    }

    pub(super) fn clock(&self) -> Answer<Option<Duration>> {
        let clock = |text: &str| CLOCKS.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        Ok(self.read_text("clock", clock)?.and_then(|&(_, time)| time))
    }

    pub(super) fn wish(&self) -> Answer<Wish> {
        let side = |text: &str| match Side::named(text) {
            None if !text.eq_ignore_ascii_case("random") => None,
            side => Some(side),
        };
        Ok(Wish {
            variant: self.variant("variant")?,
            board: self.text("board")?.map(str::to_owned),
            side: self.read_text("side", side)?.flatten(),
        })
    }
}
