//! Slips: printing them, and replacing one that was lost.

use std::sync::Arc;

use super::access::{existing, helped_class, own_classes};
use super::sorting::members_by_name;
use crate::clock::{Clock, Millis, Zone};
use crate::error::{Result, error};
use crate::i18n::{Phrase, phrase};
use crate::people::{Actor, codes, issue_code};
use crate::reach::Reach;
use crate::store::{AccountId, Change, Class, Db, Member, Store};

/// They take a few milliseconds, so that no game waits long for the one writer.
const SLIPS_A_WRITE: usize = 400;

pub struct Slip {
    pub name: String,
    pub login: String,
    /// The one-time code, or why there is none.
    pub code: Result<String, Phrase>,
    pub pass: String,
    /// On a new slip: that the old one's code had been used, perhaps by whoever found it.
    pub warning: Option<Phrase>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Printing {
    /// The same passes, and the same unused codes.
    Again,
    /// It ends all that the old slips held, and leaves a password that a student has set.
    New,
}

pub struct Slips {
    store: Store,
    clock: Clock,
    zone: Zone,
    reach: Arc<Reach>,
}

impl Slips {
    pub fn new(store: Store, clock: Clock, zone: Zone, reach: Arc<Reach>) -> Self {
        Self { store, clock, zone, reach }
    }

    /// With no `logins`, for the whole class.
    pub async fn print(
        &self,
        actor: &Actor,
        class: &str,
        logins: Vec<String>,
        printing: Printing,
    ) -> Result<Vec<Slip>> {
        let asker = actor.clone();
        let name = class.to_owned();
        let choose = move |db: &Db<'_>| {
            let class = helped_class(&asker, db, &name)?;
            Ok((chosen(db, &class, &logins)?, class))
        };
        let (members, class) = self.store.list(choose).await?;
        let now = self.clock.now();
        let zone = self.zone;
        let mut slips = Vec::new();
        for (number, members) in members.chunks(SLIPS_A_WRITE).enumerate() {
            let accounts: Vec<AccountId> = members.iter().map(|member| member.account.id).collect();
            let actor = actor.clone();
            let class = class.clone();
            let link = self.reach.address().play();
            let print = move |db: &Db<'_>| {
                let class = helped_class(&actor, db, &current_name(db, &class)?)?;
                if printing == Printing::Again && number == 0 {
                    db.audit(&actor.did("class slips", now).within(class.id))?;
                }
                Printer { db, actor: &actor, class, now, zone }.print(&accounts, link.as_deref(), printing)
            };
            slips.extend(self.store.write(print).await?);
        }
        Ok(slips)
    }

    /// The slips that have been printed, with no change to any.
    pub async fn printed(&self, actor: &Actor, class: &str, logins: Vec<String>) -> Result<Vec<Slip>> {
        let actor = actor.clone();
        let class = class.to_owned();
        let now = self.clock.now();
        let zone = self.zone;
        let read = move |db: &Db<'_>| {
            let printer = Printer { db, actor: &actor, class: helped_class(&actor, db, &class)?, now, zone };
            let mut slips = Vec::new();
            for member in chosen(db, &printer.class, &logins)? {
                if db.pass(printer.class.id, member.account.id)?.is_some() {
                    slips.push(printer.slip(member, Printing::Again)?);
                }
            }
            Ok(slips)
        };
        self.store.list(read).await
    }

    /// The actor's open classes whose printed QR codes no longer lead here, each with where one of them leads.
    pub async fn outdated(&self, actor: &Actor) -> Result<Vec<(Class, String)>> {
        actor.require_staff()?;
        let actor = actor.clone();
        let address = self.reach.address();
        let read = move |db: &Db<'_>| {
            let mut outdated = Vec::new();
            for class in own_classes(&actor, db, None)? {
                let link = db.slip_links(class.id)?.into_iter().find(|link| !address.still_plays_at(link));
                outdated.extend(link.map(|link| (class, link)));
            }
            Ok(outdated)
        };
        self.store.list(read).await
    }

    pub async fn replace(&self, actor: &Actor, class: &str, login: &str) -> Result<Slip> {
        let mut slips = self.print(actor, class, vec![login.into()], Printing::New).await?;
        slips.pop().ok_or_else(|| error!(Invalid, "not-in-class", name = login, class = class))
    }
}

/// The class may be renamed between two writes, and another may take its name.
fn current_name(db: &Db<'_>, class: &Class) -> Result<String> {
    let current = db.class(class.id)?.ok_or_else(|| error!(NotFound, "no-such-class", class = &class.name))?;
    Ok(current.name)
}

/// By family name.
fn chosen(db: &Db<'_>, class: &Class, logins: &[String]) -> Result<Vec<Member>> {
    let mut members = members_by_name(db, class.id)?;
    let mut wanted = Vec::new();
    for login in logins {
        let id = existing(db, login)?.id;
        if members.iter().all(|member| member.account.id != id) {
            return Err(error!(Invalid, "not-in-class", name = login, class = &class.name));
        }
        wanted.push(id);
    }
    members.retain(|member| wanted.is_empty() || wanted.contains(&member.account.id));
    Ok(members)
}

struct Printer<'a> {
    db: &'a Db<'a>,
    actor: &'a Actor,
    class: Class,
    now: Millis,
    zone: Zone,
}

impl Printer<'_> {
    /// For those of the accounts that are still in the class. `link` is where their QR codes lead.
    fn print(&self, accounts: &[AccountId], link: Option<&str>, printing: Printing) -> Result<Vec<Slip>> {
        let mut slips = Vec::new();
        for &account in accounts {
            let Some(member) = self.db.member(self.class.id, account)? else { continue };
            self.db.set_slip_link(self.class.id, account, link)?;
            slips.push(self.slip(member, printing)?);
        }
        Ok(slips)
    }

    fn slip(&self, Member { account, identity, .. }: Member, printing: Printing) -> Result<Slip> {
        let Self { db, actor, class, now, .. } = self;
        let is_new = printing == Printing::New;
        let is_managed = actor.helps(db, &account)?;
        let code = match db.one_time_code(account.id)? {
            None => Err(phrase!("slip-has-password")),
            Some(_) if !is_managed => Err(phrase!("slip-from-other-class")),
            Some(_) if is_new => Ok(issue_code(db, account.id)?),
            Some(code) => Ok(code),
        };
        let pass = match db.pass(class.id, account.id)? {
            Some(pass) if !is_new => pass,
            _ => self.issue_pass(account.id)?,
        };
        let mut warning = None;
        if is_new {
            db.audit(&actor.did("class pass", *now).within(class.id).to(account.id))?;
            db.announce(Change::Credentials(account.id));
            if is_managed && account.has_password {
                warning = Some(self.used_code_warning(account.id, &account.login)?);
            }
        }
        Ok(Slip { name: identity.name.unwrap_or(account.alias), login: account.login, code, pass, warning })
    }

    fn issue_pass(&self, account: AccountId) -> Result<String> {
        let pass = codes::draw(3);
        self.db.set_pass(self.class.id, account, &pass)?;
        Ok(pass)
    }

    fn used_code_warning(&self, account: AccountId, login: &str) -> Result<Phrase> {
        Ok(match self.db.code_used_at(account)? {
            Some(at) => phrase!("slip-code-was-used", login = login, at = self.zone.minute(at)),
            None => phrase!("slip-password-stays", login = login),
        })
    }
}
