//! Whose a game is.

use rusqlite::Row;

use super::{AccountId, Db, first};
use crate::error::Result;
use crate::game::{House, Side};
use crate::text;

/// Stands for a deleted account in what outlives it.
pub const NOBODY: &str = "—";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    Guest(String),
    Account(AccountId),
    Pair(AccountId, AccountId),
    House(House),
    Deleted,
    /// A duel's two sides, each of which is one of the above.
    Rivals(Box<[Owner; 2]>),
}

impl Owner {
    /// One student, or a pair.
    pub fn team(accounts: &[AccountId]) -> Self {
        match *accounts {
            [one, other] => Self::Pair(one.min(other), one.max(other)),
            [only] => Self::Account(only),
            _ => Self::Deleted,
        }
    }

    /// A game that is played alone has one.
    pub fn sides(&self) -> impl Iterator<Item = (Side, &Self)> {
        let sides = match self {
            Self::Rivals(both) => both.as_slice(),
            alone => std::slice::from_ref(alone),
        };
        Side::BOTH.into_iter().zip(sides)
    }

    pub fn of(&self, side: Side) -> &Self {
        match self {
            Self::Rivals(both) => &both[side],
            alone => alone,
        }
    }

    pub fn accounts(&self) -> impl Iterator<Item = AccountId> + use<> {
        let mut accounts = [[None; 2]; 2];
        for (side, owner) in self.sides() {
            let (account, partner, _) = owner.columns();
            accounts[side] = [account, partner];
        }
        accounts.into_iter().flatten().flatten()
    }

    pub fn includes(&self, account: AccountId) -> bool {
        self.accounts().any(|owner| owner == account)
    }

    pub fn side_of(&self, account: AccountId) -> Option<Side> {
        self.sides().find(|(_, owner)| owner.includes(account)).map(|(side, _)| side)
    }

    /// The house player at a duel, and its side.
    pub fn house(&self) -> Option<(House, Side)> {
        self.sides().find_map(|(side, owner)| match owner {
            Self::House(house) => Some((*house, side)),
            _ => None,
        })
    }

    /// Whether nobody is left to keep the game for.
    pub fn is_gone(&self) -> bool {
        self.sides().all(|(_, owner)| matches!(owner, Self::House(_) | Self::Deleted))
    }

    /// Once an account is deleted. A pair's game stays with the partner.
    pub fn without(&self, deleted: AccountId) -> Self {
        match self {
            Self::Rivals(both) => Self::Rivals(Box::new(both.each_ref().map(|owner| owner.without(deleted)))),
            _ if self.includes(deleted) => Self::team(&Vec::from_iter(self.accounts().filter(|&id| id != deleted))),
            other => other.clone(),
        }
    }

    pub fn with_guest_at(&self, side: Side, name: &str) -> Self {
        let guest = Self::Guest(name.into());
        match self {
            Self::Rivals(both) => Self::Rivals(Box::new(side.arrange(guest, both[side.other()].clone()))),
            _ => guest,
        }
    }

    /// The public name of one side.
    pub fn name(&self, alias: impl FnMut(AccountId) -> Option<String>) -> String {
        match self {
            Self::Guest(name) => name.clone(),
            Self::House(house) => house.name().into(),
            _ => pair_name(self.accounts().filter_map(alias).collect()),
        }
    }

    /// `account`, `partner` and `guest`.
    pub(super) fn columns(&self) -> (Option<AccountId>, Option<AccountId>, Option<&str>) {
        match self {
            Self::Guest(name) => (None, None, Some(name)),
            Self::Account(account) => (Some(*account), None, None),
            Self::Pair(account, partner) => (Some(*account), Some(*partner), None),
            Self::House(_) | Self::Deleted | Self::Rivals(_) => (None, None, None),
        }
    }
}

pub(super) fn read_owner(row: &Row<'_>) -> rusqlite::Result<Owner> {
    Ok(match (row.get("account")?, row.get("partner")?) {
        (Some(account), Some(partner)) => Owner::Pair(account, partner),
        (Some(account), None) | (None, Some(account)) => Owner::Account(account),
        (None, None) => row.get::<_, Option<String>>("guest")?.map_or(Owner::Deleted, Owner::Guest),
    })
}

/// In alphabetical order: that of the accounts is the roster's, which nothing public may follow.
pub(super) fn pair_name(mut aliases: Vec<String>) -> String {
    if aliases.len() > 1 {
        aliases.sort_by_cached_key(|alias| text::fold(alias));
    }
    if aliases.is_empty() { NOBODY.into() } else { aliases.join(" + ") }
}

impl Db<'_> {
    /// Both are the same for a game that is played alone.
    pub fn side_names(&self, owner: &Owner) -> Result<[String; 2]> {
        Ok([self.owner_name(owner.of(Side::First))?, self.owner_name(owner.of(Side::Second))?])
    }

    /// The public name of one side.
    pub fn owner_name(&self, owner: &Owner) -> Result<String> {
        let mut aliases = Vec::new();
        for id in owner.accounts() {
            aliases.push(self.one::<String>("SELECT alias FROM accounts WHERE id = ?", [id], first)?);
        }
        let mut aliases = aliases.into_iter();
        Ok(owner.name(|_| aliases.next().flatten()))
    }
}
