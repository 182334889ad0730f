//! Who has entered a contest, alone or in a pair, and who has asked whom to be their partner.

use std::collections::HashMap;

use crate::store::{AccountId, Entries};

#[derive(Clone)]
pub struct Teams {
    entries: Entries,
    by_account: HashMap<AccountId, u32>,
    next_number: u32,
    /// Only in memory.
    invitations: HashMap<AccountId, AccountId>,
}

impl Teams {
    /// A deleted student's row stays in a result, so `last_used` may be the number of no team.
    pub fn new(entries: Entries, last_used: Option<u32>) -> Self {
        let mut by_account = HashMap::new();
        for (&number, team) in &entries {
            by_account.extend(team.iter().map(|&account| (account, number)));
        }
        let next_number = entries.keys().next_back().copied().max(last_used).map_or(0, |last| last + 1);
        Self { entries, by_account, next_number, invitations: HashMap::new() }
    }

    pub fn entries(&self) -> &Entries {
        &self.entries
    }

    /// In order of arrival.
    pub fn accounts(&self) -> impl Iterator<Item = AccountId> {
        self.entries.values().flatten().copied()
    }

    pub fn members_of(&self, team: u32) -> &[AccountId] {
        self.entries.get(&team).map_or(&[], Vec::as_slice)
    }

    pub fn last_number(&self) -> Option<u32> {
        self.next_number.checked_sub(1)
    }

    pub fn team_of(&self, account: AccountId) -> Option<u32> {
        self.by_account.get(&account).copied()
    }

    pub fn partner_of(&self, account: AccountId) -> Option<AccountId> {
        self.members_of(self.team_of(account)?).iter().copied().find(|&member| member != account)
    }

    /// Their partner if they have one, and then themselves.
    pub fn with_partner(&self, account: AccountId) -> Vec<AccountId> {
        self.partner_of(account).into_iter().chain([account]).collect()
    }

    /// Makes a new team, out of any that they were in.
    pub fn add(&mut self, accounts: &[AccountId]) {
        for &account in accounts {
            self.remove(account);
            self.by_account.insert(account, self.next_number);
        }
        self.entries.insert(self.next_number, accounts.into());
        self.next_number += 1;
    }

    pub fn remove(&mut self, account: AccountId) {
        let Some(number) = self.by_account.remove(&account) else { return };
        let team = self.entries.entry(number).or_default();
        team.retain(|&member| member != account);
        if team.is_empty() {
            self.entries.remove(&number);
        }
    }

    /// Returns whether they are now a pair, which they are once each has asked the other.
    pub fn invite(&mut self, from: AccountId, to: AccountId) -> bool {
        if self.invited_by(to) != Some(from) {
            self.invitations.insert(from, to);
            return false;
        }
        self.keep_invitations(|account| account != from && account != to);
        self.add(&[to, from]);
        true
    }

    /// Withdraws their request, and splits their pair.
    pub fn unpair(&mut self, account: AccountId) {
        self.invitations.remove(&account);
        if let Some(partner) = self.partner_of(account) {
            self.add(&[partner]);
            self.add(&[account]);
        }
    }

    /// Whom this student has asked.
    pub fn invited_by(&self, account: AccountId) -> Option<AccountId> {
        self.invitations.get(&account).copied()
    }

    /// Those who have asked this student.
    pub fn inviters_of(&self, account: AccountId) -> impl Iterator<Item = AccountId> {
        self.invitations.iter().filter(move |(_, invited)| **invited == account).map(|(inviter, _)| *inviter)
    }

    /// Drops the invitations from and to anyone who can no longer pair up.
    pub fn keep_invitations(&mut self, can_pair: impl Fn(AccountId) -> bool) {
        self.invitations.retain(|&from, &mut to| can_pair(from) && can_pair(to));
    }
}
