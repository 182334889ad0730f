//! Which rows of a list are people whom the server already knows. Nobody is doubled, and nobody becomes another.

use std::collections::{HashMap, HashSet};

use super::access::has_claim_to;
use super::likeness::{
    could_be, has_list_number, have_whole_names, id_key, is_namesake, is_renumbered, is_same_across_classes,
    name_words, same_id,
};
use super::roster::Student;
use crate::error::{Result, error};
use crate::people::{Actor, Login};
use crate::store::{Account, AccountId, ClassId, Db, Identity, Member, Role};

/// Of those who share an identifier, or one word of a name. It keeps the largest list quick.
const COMPARED: usize = 40;

type Index<'a> = HashMap<String, Vec<&'a Member>>;

struct Known<'a> {
    db: &'a Db<'a>,
    actor: &'a Actor,
    class: ClassId,
    in_class: Index<'a>,
    namesakes: Index<'a>,
    /// Those who have left this class, by their identifiers and by their names.
    former: Index<'a>,
    anywhere: Index<'a>,
    /// Those that a row has already matched.
    taken: HashSet<AccountId>,
}

/// The account of each row, if it has one. Surer ways of telling go first, and no account matches twice.
pub(super) fn recognise(db: &Db<'_>, actor: &Actor, id: ClassId, students: &[Student]) -> Result<Vec<Option<Account>>> {
    let everyone = [db.members_taught_by(None)?, db.all_former_members()?].concat();
    let class = db.members(id)?;
    let former = db.former_members(id)?;
    let mut known = Known {
        db,
        actor,
        class: id,
        in_class: index(class.iter(), identifiers),
        namesakes: index(class.iter(), |identity| vec![name_words(identity).join(" ")]),
        former: index(former.iter(), identifiers_and_name),
        anywhere: index(everyone.iter(), identifiers),
        taken: HashSet::new(),
    };
    let mut found = vec![None; students.len()];
    for way in [
        Known::by_exact_id,
        Known::in_this_class,
        Known::elsewhere,
        Known::by_login,
        Known::by_name_alone,
        Known::among_former,
    ] {
        for (student, slot) in students.iter().zip(&mut found).filter(|(_, slot)| slot.is_none()) {
            *slot = way(&known, student)?.filter(|account| known.taken.insert(account.id));
        }
    }
    // A new row beside an unlisted member of the same name may be them, with a corrected id or email.
    let unlisted = index(class.iter().filter(|member| !known.taken.contains(&member.account.id)), name_words);
    for (Student { row, identity }, _) in students.iter().zip(&found).filter(|(_, account)| account.is_none()) {
        let alike = name_words(identity).into_iter().filter_map(|word| unlisted.get(&word));
        if let Some(member) =
            alike.flat_map(|all| all.iter().take(COMPARED)).find(|member| is_namesake(&member.identity, identity))
        {
            let name = member.identity.name.clone().unwrap_or_default();
            return Err(error!(Invalid, "roster-namesake", row = *row, name = name, login = &member.account.login));
        }
    }
    Ok(found)
}

fn anothers(student: &Student, member: &Member) -> crate::error::Error {
    let name = member.identity.name.clone().unwrap_or_default();
    error!(Invalid, "roster-id-of-another", row = student.row, name = name)
}

impl Known<'_> {
    fn free<'a>(&'a self, index: &'a Index<'a>, identity: &Identity) -> impl Iterator<Item = &'a Member> + use<'a> {
        sharing(index, identifiers(identity), identity).filter(|member| !self.taken.contains(&member.account.id))
    }

    fn by_exact_id(&self, student: &Student) -> Result<Option<Account>> {
        let listed = &student.identity;
        let Some(id) = &listed.student_id else { return Ok(None) };
        let has_it = |member: &&Member| member.identity.student_id.iter().any(|known| known.eq_ignore_ascii_case(id));
        match self.free(&self.in_class, listed).find(has_it) {
            Some(member) if !could_be(&member.identity, listed) => Err(anothers(student, member)),
            found => Ok(found.map(|member| member.account.clone())),
        }
    }

    /// By an id without its zeros, an email or a user name.
    fn in_this_class(&self, student: &Student) -> Result<Option<Account>> {
        let listed = &student.identity;
        let fits = |member: &&Member| could_be(&member.identity, listed) || is_renumbered(&member.identity, listed);
        if let Some(member) = self.free(&self.in_class, listed).find(fits) {
            return Ok(Some(member.account.clone()));
        }
        // Two ids tell siblings apart. Without them, another name on a known email could be either.
        match self.free(&self.in_class, listed).find(|member| same_id(&member.identity, listed).is_none()) {
            Some(member) => Err(anothers(student, member)),
            None => Ok(None),
        }
    }

    /// Another teacher's student is found only by a list that has their name too.
    fn elsewhere(&self, Student { identity, .. }: &Student) -> Result<Option<Account>> {
        let mut found: Option<&Account> = None;
        for member in self.free(&self.anywhere, identity) {
            let is_known = is_same_across_classes(&member.identity, identity)
                && (have_whole_names(&member.identity, identity)
                    || has_claim_to(self.actor, self.db, &member.account)?);
            if !is_known {
                continue;
            }
            if found.is_some_and(|account| account.id != member.account.id) {
                // Choosing between two accounts would be a guess.
                return Ok(None);
            }
            found = Some(&member.account);
        }
        Ok(found.cloned())
    }

    /// An account that was made or signed up for under the student's id. An email's first part can be anyone's login.
    fn by_login(&self, Student { identity, .. }: &Student) -> Result<Option<Account>> {
        let holder = self.db.account_by_login(login_for(identity).as_str())?;
        let Some(holder) = holder.filter(|holder| holder.role == Role::Student) else { return Ok(None) };
        let memberships = self.db.memberships(holder.id)?;
        let is_in_class = memberships.iter().any(|member| member.class == self.class);
        let has_real_id = identity.student_id.is_some() && !has_list_number(identity);
        if identifiers(identity).is_empty() || !has_real_id && !is_in_class {
            return Ok(None);
        }
        let former = Identity {
            name: self.db.left_as(holder.id)?,
            student_id: identity.student_id.clone(),
            ..Identity::default()
        };
        let known: Vec<Identity> = memberships.into_iter().map(|member| member.identity).chain([former]).collect();
        let agrees = |known: &Identity| match known.student_id {
            Some(_) if !is_in_class => is_same_across_classes(known, identity),
            _ => could_be(known, identity),
        };
        let is_named = known.iter().any(|known| have_whole_names(known, identity));
        let is_them = known.iter().all(agrees) && (is_named || has_claim_to(self.actor, self.db, &holder)?);
        Ok(is_them.then_some(holder))
    }

    fn by_name_alone(&self, Student { identity, .. }: &Student) -> Result<Option<Account>> {
        let mut namesakes = self.namesakes.get(&name_words(identity).join(" ")).into_iter().flatten().take(COMPARED);
        let free =
            namesakes.find(|member| !self.taken.contains(&member.account.id) && could_be(&member.identity, identity));
        Ok(free.filter(|_| identity.name.is_some()).map(|member| member.account.clone()))
    }

    fn among_former(&self, Student { identity, .. }: &Student) -> Result<Option<Account>> {
        let found = sharing(&self.former, identifiers_and_name(identity), identity)
            .find(|member| !self.taken.contains(&member.account.id) && could_be(&member.identity, identity));
        Ok(found.map(|member| member.account.clone()))
    }
}

fn identifiers_and_name(identity: &Identity) -> Vec<String> {
    let mut keys = identifiers(identity);
    if identity.name.is_some() {
        keys.push(format!("name:{}", name_words(identity).join(" ")));
    }
    keys
}

pub(super) fn login_for(identity: &Identity) -> Login {
    let local_part =
        identity.email.as_deref().or(identity.username.as_deref()).and_then(|email| email.split('@').next());
    if let Some(source) = identity.student_id.as_deref().or(local_part) {
        return Login::like(source);
    }
    // The first given name and the first family name, on the guess that a long name has two of each.
    let name = identity.name.as_deref().unwrap_or_default();
    let words = |name: &'_ str| -> Vec<String> {
        name.split(' ').filter(|word| !["de", "del", "la", "las", "los", "y"].contains(word)).map(Into::into).collect()
    };
    let all = words(name);
    let family = identity
        .family_name
        .as_deref()
        .filter(|_| identity.given_name.is_some())
        .and_then(|family| words(family).into_iter().next());
    let family = family.or_else(|| all.get(all.len().saturating_sub(2).max(1)).cloned());
    Login::like(&all.into_iter().take(1).chain(family).collect::<Vec<_>>().join(" "))
}

fn identifiers(Identity { student_id, email, username, .. }: &Identity) -> Vec<String> {
    let id = student_id.as_deref().map(|id| format!("id:{}", id_key(id)));
    let lowered = |kind: &str, value: &Option<String>| Some(format!("{kind}:{}", value.as_ref()?.to_lowercase()));
    [id, lowered("email", email), lowered("user", username)].into_iter().flatten().collect()
}

fn index<'a>(members: impl Iterator<Item = &'a Member>, keys: fn(&Identity) -> Vec<String>) -> Index<'a> {
    let mut index = Index::new();
    for member in members {
        keys(&member.identity).into_iter().for_each(|key| index.entry(key).or_default().push(member));
    }
    let mut named = Index::new();
    for (key, crowd) in index.iter().filter(|(_, crowd)| crowd.len() > COMPARED) {
        for &member in crowd {
            named.entry(with_name(key, &member.identity)).or_default().push(member);
        }
    }
    index.extend(named);
    index
}

fn with_name(key: &str, identity: &Identity) -> String {
    format!("{key}\n{}", name_words(identity).join(" "))
}

/// Those who have one of the keys. An email that a whole school shares says little, so it takes the same name too.
fn sharing<'a>(
    index: &'a Index<'a>,
    keys: Vec<String>,
    identity: &Identity,
) -> impl Iterator<Item = &'a Member> + use<'a> {
    let holders = |key: String| match index.get(&key) {
        Some(crowd) if crowd.len() > COMPARED => index.get(&with_name(&key, identity)),
        few => few,
    };
    let groups: Vec<_> = keys.into_iter().filter_map(holders).collect();
    groups.into_iter().flat_map(|group| group.iter().take(COMPARED).copied())
}
