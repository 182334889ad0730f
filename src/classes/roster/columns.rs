//! What a header's titles mean, in Spanish and English.

use crate::i18n::{Phrase, phrase};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    FullName,
    Given,
    SecondGiven,
    Family,
    SecondFamily,
    StudentId,
    Email,
    Username,
    CanvasId,
    Section,
    Role,
    /// Whether they are still enrolled.
    Status,
}

/// Each meaning's position, from 0.
pub type Columns = Vec<(Column, usize)>;

/// Words that don't change what a title means.
const FILLER: &str = "de del la el los of the s y e and o a as es legal";
const STUDENT: &str = "student students alumno alumnos alumna alumnas estudiante estudiantes learner pupil participante \
                       participantes participant participants";
const NUMBER: &str = "no n num nro numero number";

/// Titles without filler, or the words for "student" and "number". Where a file has two columns of one meaning, the
/// earlier entry wins, and two from the same entry are ambiguous.
const TITLES: &[(Column, &str)] = &[
    (Column::StudentId, "sis user id,id usuario sis,id sis usuario,sis id,id sis,identificacion usuario sis"),
    (Column::StudentId, "matricula,matriculas,mat,control,cuenta,boleta,legajo,carnet,carne,expediente,padron,nia,nua"),
    (Column::StudentId, "idnumber,sid"),
    (Column::StudentId, "id,ids,uid,studentid,identificador,identifier,org defined id,orgdefinedid,school id"),
    (Column::StudentId, "codigo,cod,code,clave,clave unica,registro,registration,roll,enrollment,enrolment"),
    (Column::StudentId, "identificacion,documento,documento identidad,cedula,cedula identidad,dni,rut,run,ci,curp"),
    (Column::Username, "sis login id,id inicio sesion sis,id inicio sesion,id acceso sis,login id"),
    (Column::Username, "username,user name,usuario,nombre usuario,login,user,netid,user id,id usuario"),
    (Column::Email, "correo institucional,correo electronico institucional,email institucional,school email"),
    (Column::Email, "email,emails,mail,email address,mail address,correo,correos,correo electronico,direccion correo"),
    (Column::Email, "direccion correo electronico,direccion email,direccion mail,user principal name,upn"),
    (Column::Email, "correo personal,personal email"),
    (Column::Given, "first name,first names,firstname,first,given name,given names,givenname,forename,nombre pila"),
    (Column::Given, "primer nombre,nombres"),
    (Column::Given, "nombre,name,names"),
    (Column::SecondGiven, "segundo nombre,middle name"),
    (
        Column::Family,
        "apellido paterno,ap paterno,paterno,primer apellido,apellido 1,apellido1,1er apellido,first surname",
    ),
    (Column::Family, "1 apellido,1ro apellido,apellido p,apellido pat,ap pat,surname 1,last name 1"),
    (Column::Family, "last name,last names,lastname,last,surname,surnames,family name,familyname,apellido,apellidos"),
    (Column::SecondFamily, "apellido materno,ap materno,materno,segundo apellido,apellido 2,apellido2,2do apellido"),
    (Column::SecondFamily, "second surname,second last name,2 apellido,apellido m,apellido mat,ap mat,surname 2"),
    (Column::FullName, "full name,fullname,nombre completo,nombres completos,display name,studentname,nombre mostrar"),
    (Column::FullName, "nombre apellido,nombre apellidos,nombres apellidos,first name last name,first last name"),
    (Column::FullName, "apellido nombre,apellidos nombre,apellidos nombres,apellido nombres,last name first name"),
    (Column::Section, "section,seccion"),
    (Column::Role, "role,roles,rol"),
    (Column::Status, "status,estatus,estado,situacion,condicion,enrollment status,enrolment status,estado matricula"),
];

fn listed(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

/// The meaning of a title, and its rank among titles of that meaning.
pub fn meaning(title: &str) -> Option<(Column, usize)> {
    if title.len() > 80 {
        return None;
    }
    let is_acronym = title.split('.').all(|part| part.chars().count() <= 1);
    let folded = text::fold(&title.replace(['º', '°'], " ").replace('.', if is_acronym { "" } else { " " }));
    let all: Vec<&str> = text::words(&folded).collect();
    let of_student = all.iter().any(|word| listed(STUDENT, word));
    let numbered = title.contains('#') || all.iter().any(|word| listed(NUMBER, word));
    let core: Vec<&str> =
        all.into_iter().filter(|word| ![FILLER, STUDENT, NUMBER].iter().any(|list| listed(list, word))).collect();
    let core = core.join(" ");
    let find = |core: &str| TITLES.iter().position(|(_, titles)| titles.split(',').any(|known| known == core));
    let entry = match (core.as_str(), of_student, numbered) {
        ("", true, true) => find("id")?,
        ("", true, false) => return Some((Column::FullName, 2 * TITLES.len())),
        (core, ..) => match find(core) {
            Some(entry) => entry,
            // A remark in brackets, as in "Nombre (completo)". A number there marks one of Canvas's assignments.
            None => {
                let (title, remark) = title.strip_suffix(')')?.rsplit_once('(')?;
                return meaning(title).filter(|_| remark.parse::<u64>().is_err());
            }
        },
    };
    Some((TITLES[entry].0, 2 * entry + usize::from(!of_student && !numbered)))
}

pub fn holds_passwords(title: &str) -> bool {
    let is_secret = |word: &str| ["pass", "contras", "pwd"].iter().any(|start| word.starts_with(start));
    text::words(&text::fold(title)).any(|word| is_secret(word) || ["pin", "nip"].contains(&word))
}

impl Column {
    /// Those that a teacher can choose among.
    pub const CHOICES: [Self; 10] = [
        Self::StudentId,
        Self::Given,
        Self::Family,
        Self::FullName,
        Self::Email,
        Self::Username,
        Self::Section,
        Self::Role,
        Self::Status,
        Self::CanvasId,
    ];

    /// The two columns of a given or a family name share theirs.
    pub fn id(self) -> &'static str {
        match self {
            Self::FullName => "name",
            Self::Given | Self::SecondGiven => "given",
            Self::Family | Self::SecondFamily => "family",
            Self::StudentId => "id",
            Self::Email => "email",
            Self::Username => "username",
            Self::CanvasId => "canvas-id",
            Self::Section => "section",
            Self::Role => "role",
            Self::Status => "status",
        }
    }

    /// What a further column of this meaning is.
    pub fn second(self) -> Self {
        match self {
            Self::Given => Self::SecondGiven,
            Self::Family => Self::SecondFamily,
            other => other,
        }
    }

    /// Whether one list can't have both.
    pub fn rivals(self, other: Self) -> bool {
        self == other || self.is_name() && other.is_name() && [self, other].contains(&Self::FullName)
    }

    pub fn is_name(self) -> bool {
        matches!(self, Self::FullName | Self::Given | Self::SecondGiven | Self::Family | Self::SecondFamily)
    }

    pub fn title(self) -> Phrase {
        match self {
            Self::FullName => phrase!("meaning-full-name"),
            Self::Given | Self::SecondGiven => phrase!("meaning-given"),
            Self::Family | Self::SecondFamily => phrase!("meaning-family"),
            Self::StudentId => phrase!("meaning-student-id"),
            Self::Email => phrase!("meaning-email"),
            Self::Username => phrase!("meaning-username"),
            Self::CanvasId => phrase!("meaning-canvas-id"),
            Self::Section => phrase!("meaning-section"),
            Self::Role => phrase!("meaning-role"),
            Self::Status => phrase!("meaning-status"),
        }
    }
}
