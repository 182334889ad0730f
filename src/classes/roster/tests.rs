//! The people here are invented.

use super::{Hints, MAX_BYTES, Roster, Student};

fn people(file: impl AsRef<[u8]>) -> Vec<String> {
    let spell =
        |Student { identity: who, .. }| [who.name, who.student_id, who.email].map(Option::unwrap_or_default).join("|");
    Roster::read(file.as_ref(), &Hints::default()).unwrap().students.into_iter().map(spell).collect()
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    crate::i18n::Lang::En.say(&Roster::read(file.as_ref(), &Hints::default()).unwrap_err())
}

const TWO: [&str; 2] = ["Begoña Ríos Lara|00417|", "Raúl Güemes Paz|00418|"];
const CLEAN: &str = "id,name\n00417,Begoña Ríos Lara\n00418,Raúl Güemes Paz\n";

#[test]
fn columns_are_known_by_meaning_in_both_languages() {
    for file in [
        CLEAN,
        "NOMBRE DEL ALUMNO;No. de control\nBegoña Ríos Lara;00417\nRaúl Güemes Paz;00418",
        "No.,Matrícula,Apellido paterno,Apellido materno,Nombre(s)\n1,00417,Ríos,Lara,Begoña\n2,00418,Güemes,Paz,Raúl",
        "Last Name\tFirst Name\tStudent ID\nRíos Lara\tBegoña\t00417\nGüemes Paz\tRaúl\t00418",
        "Student,ID,SIS User ID,Section\n  Points Possible,,,\n\"Ríos Lara, Begoña\",7,00417,A\n\"Güemes Paz, Raúl\",8,00418,A\n\"Student, Test\",9,,A",
        "sep=;\nLista de 2B;\n;\nCódigo;Estudiante\n=\"00417\";Begoña  Ríos Lara \n\n'00418;Raúl Güemes Paz\nTotal: 2;\n",
        "Total,Student,SIS User ID\n10,Points Possible,\n8,\"Ríos Lara, Begoña\",00417\n9,\"Güemes Paz, Raúl\",00418",
        "N°;Apellido y Nombre;D.N.I.\n1;Ríos Lara, Begoña;00417\n2;Güemes Paz, Raúl;00418",
        "First Name,Last Name,SID,Role\nBegoña,Ríos Lara,00417,Student\nRaúl,Güemes Paz,00418,Student",
        "OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n#00417,Ríos Lara,Begoña,#\n#00418,Güemes Paz,Raúl,#",
        "id,firstname,lastname,idnumber\n7,Begoña,Ríos Lara,00417\n8,Raúl,Güemes Paz,00418",
        "Folio escolar,Nombre,Teléfono\n00417,Begoña Ríos Lara,5550100001\n00418,Raúl Güemes Paz,5550100002",
        "00417 Begoña Ríos Lara\n00418 Raúl Güemes Paz",
    ] {
        assert_eq!(people(file), TWO, "{file}");
    }
}

#[test]
fn every_usual_encoding_and_line_ending_gives_the_same_people() {
    let utf16 = |bytes: fn(u16) -> [u8; 2], mark: &str| {
        format!("{mark}{CLEAN}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let windows = encoding_rs::WINDOWS_1252;
    for file in [
        format!("\u{feff}{CLEAN}").into_bytes(),
        CLEAN.replace('\n', "\r\n").into_bytes(),
        CLEAN.replace('\n', "\r").into_bytes(),
        CLEAN.replace('ñ', "n\u{303}").into_bytes(),
        windows.encode(CLEAN).0.into(),
        utf16(u16::to_le_bytes, "\u{feff}"),
        utf16(u16::to_be_bytes, "\u{feff}"),
    ] {
        assert_eq!(people(&file), TWO, "{file:?}");
    }
}

#[test]
fn typed_names_need_no_header_and_namesakes_stay_two() {
    assert_eq!(
        people("1. Ana Paz \n\n2) Paz, Ana\n- Luz Mar <luz@example.edu>"),
        ["Ana Paz||", "Ana Paz||", "Luz Mar||luz@example.edu"]
    );
}

#[test]
fn rows_that_are_not_people_are_listed_with_their_reason() {
    let roster = Roster::read(
        b"Group 2\nname,email,role\nClass average,,\nAna Paz,a@example.edu,Student\nEva Sol,e@example.edu,Teacher",
        &Hints::default(),
    )
    .unwrap();
    let left_out: Vec<_> = roster.left_out.iter().map(|out| (out.row, out.reason.key())).collect();
    assert_eq!(left_out, [(1, "left-out-title"), (3, "left-out-summary"), (5, "left-out-staff")]);
}

#[test]
fn an_ambiguous_file_is_refused_with_its_row_or_the_way_out() {
    for (file, cause) in [
        ("id,name\nA1,Ana Paz\n\na1,Eva Sol", "rows 2 and 4"),
        ("id,name\n1,Paz, Ana", "Row 2 has more cells"),
        ("id,name\n1,\"Ana Paz\n2,Eva Sol", "Row 2 opens a quote"),
        ("id,name\n1.23E+11,Ana Paz", "rounded"),
        ("name,email,correo\nAna,a@example.edu,b@example.edu", "seem to mean the same"),
        ("Ana\tPaz\nEva\tSol", "row 1 is ambiguous"),
        ("PK\x03\x04", "damaged"),
        ("\n\n", "no students"),
    ] {
        assert!(refusal(file).contains(cause), "{file}: {}", refusal(file));
    }
}

#[test]
fn the_limits_are_ten_thousand_rows_and_five_megabytes() {
    let file =
        |rows: usize| "id,name\n".to_owned() + &(0..rows).map(|id| format!("{id},Ana Paz\n")).collect::<String>();
    assert_eq!(people(file(10_000)).len(), 10_000);
    assert!(refusal(file(10_001)).contains("10000 rows"));
    assert!(refusal(vec![b'\n'; MAX_BYTES + 1]).contains("5 MB"));
}

#[test]
fn a_title_does_not_make_an_id_of_what_is_none() {
    for file in [
        "identifier,github_id,name\n\"Ríos Lara, Begoña\",88100201,\n\"Güemes Paz, Raúl\",88100202,",
        "Student,ID,Section,Control (4411)\n\"Ríos Lara, Begoña\",7,A,71\n\"Güemes Paz, Raúl\",8,A,72",
        "Nombre,Acceso\nBegoña Ríos Lara,k3x9a71b\nRaúl Güemes Paz,82qq1z5m",
    ] {
        assert_eq!(people(file), ["Begoña Ríos Lara||", "Raúl Güemes Paz||"], "{file}");
    }
    assert_eq!(people("identifier,github_id,name\nA00417,88100201,"), ["|A00417|"]);
}

#[test]
fn a_mac_or_dos_list_is_refused_with_the_way_out_until_its_encoding_is_named() {
    let mac = |text: &str| encoding_rs::MACINTOSH.encode(text).0.into_owned();
    let dos = |text: &str| oem_cp::encode_string_lossy(text, &oem_cp::code_table::ENCODING_TABLE_CP850);
    for name in ["Ana Hernández Núñez", "José Paz", "Eva López", "Luz García", "Juan Muñoz", "Rita Pérez"] {
        let list = format!("id,name\n00417,{name}\n");
        for (file, encoding) in [(mac(&list), "MacRoman"), (dos(&list), "cp850")] {
            assert!(refusal(&file).contains("--encoding"), "{name} in {encoding}");
            let hints = Hints::parse(&[], None, Some(encoding)).unwrap();
            assert_eq!(Roster::read(&file, &hints).unwrap().students[0].identity.name.as_deref(), Some(name));
        }
    }
    let twice = encoding_rs::WINDOWS_1252.decode(CLEAN.as_bytes()).0.into_owned();
    assert!(refusal(twice).contains("Row 2 has “BegoÃ±a”"));
}

#[test]
fn windows_punctuation_in_a_name_is_no_sign_of_another_encoding() {
    for name in ["Ana O’Brien Ruiz–Tagle", "Mª José Peña", "João Gonçalves", "Íñigo Güemes"] {
        let file = encoding_rs::WINDOWS_1252.encode(&format!("N°,id,name\n1,00417,{name}\n")).0.into_owned();
        assert_eq!(people(file), [format!("{name}|00417|")]);
    }
}

fn read_with(file: &str, columns: &[&str]) -> Roster {
    let columns: Vec<String> = columns.iter().map(|&said| said.into()).collect();
    Roster::read(file.as_bytes(), &Hints::parse(&columns, None, None).unwrap()).unwrap()
}

fn names(roster: Roster) -> Vec<String> {
    roster.students.into_iter().map(|student| student.identity.name.unwrap()).collect()
}

#[test]
fn both_surnames_are_read_however_their_heads_are_spelled() {
    for head in
        ["Nombre,1º Apellido,2º Apellido", "Nombre(s),Apellido P.,Apellido M.", "Nombre,Apellidos,\n,,Paterno,Materno"]
    {
        assert_eq!(people(format!("ID,{head}\n00417,Begoña,Ríos,Lara\n00418,Raúl,Güemes,Paz")), TWO, "{head}");
    }
    assert_eq!(people("ID,Legal Surname,Forename\n00417,Ríos Lara,Begoña\n00418,Güemes Paz,Raúl"), TWO);
}

#[test]
fn one_word_names_beside_unused_words_are_asked_about() {
    let file = "Nombre,Cognom\nBegoña,Ríos\nRaúl,Güemes";
    assert!(refusal(file).contains("“Cognom” may hold the family names"));
    assert_eq!(names(read_with(file, &["family=Cognom"])), ["Begoña Ríos", "Raúl Güemes"]);
    assert_eq!(names(read_with(file, &["name=Nombre"])), ["Begoña", "Raúl"]);
    assert_eq!(people("Nombre,Turno\nAna,Tarde\nEva,Tarde"), ["Ana||", "Eva||"]);
}

#[test]
fn columns_are_named_by_number_unless_a_title_is_that_number() {
    let said = ["family=2", "family=3", "given=4", "id=5"];
    let rows = "1,Ríos,Lara,Begoña,00417\n2,Güemes,Paz,Raúl,00418";
    for file in [rows.into(), format!("Nr,Efternamn,Mellan,Förnamn,Elev\n{rows}")] {
        assert_eq!(names(read_with(&file, &said)), ["Begoña Ríos Lara", "Raúl Güemes Paz"], "{file}");
    }
    let titled = read_with("name,x,1\nAna Paz,7,00417", &["id=1"]);
    assert_eq!(titled.students[0].identity.student_id.as_deref(), Some("00417"));
    let beyond = Hints::parse(&["name=9".into()], None, None).unwrap();
    assert!(Roster::read(rows.as_bytes(), &beyond).unwrap_err().to_string().contains("no column 9"));
}

#[test]
fn a_markus_list_needs_no_header() {
    let roster = read_with("rios1,Ríos Lara,Begoña,LEC1,00417,b@example.edu\npaz2,Güemes Paz,Raúl,LEC1,00418,", &[]);
    assert_eq!(roster.students[0].identity.username.as_deref(), Some("rios1"));
    assert_eq!(names(roster), ["Begoña Ríos Lara", "Raúl Güemes Paz"]);
}

#[test]
fn a_name_that_begins_like_a_totals_row_is_a_student() {
    assert_eq!(people("Suma Rao\nAna Paz\nSuma total\nMedia General\nTotal"), ["Suma Rao||", "Ana Paz||"]);
}

#[test]
fn a_phone_or_a_birthday_is_no_id() {
    for title in ["Mobile", "DOB", "Nacimiento", "Contacto"] {
        assert_eq!(
            people(format!("Name,{title}\nAna Paz,20080101\nEva Sol,20080202\nLuz Mar,20080303"))[0],
            "Ana Paz||"
        );
    }
}

#[test]
fn whoever_has_left_is_left_out_with_the_reason_unless_they_are_ticked() {
    let file = "Nombre,Estado\nAna Paz,Baja temporal\nEva Sol,Withdrawn\nLuz Mar,Baja California\nRita Gil,Activa";
    let roster = read_with(file, &[]);
    assert!(roster.left_out.iter().map(|out| out.reason.key()).eq(["left-out-status"; 2]));
    assert_eq!(names(roster), ["Luz Mar", "Rita Gil"]);
    let ticked = Hints { ticks: [(2, true), (5, false)].into(), ..Hints::default() };
    assert_eq!(names(Roster::read(file.as_bytes(), &ticked).unwrap()), ["Ana Paz", "Luz Mar"]);
}

#[test]
fn a_word_in_place_of_an_id_or_an_email_is_an_empty_cell_and_is_reported() {
    let file = "id,name,email\nPENDIENTE,Ana Paz,sin correo\nPendiente,Eva Sol,e@example.edu";
    assert_eq!(people(file), ["Ana Paz||", "Eva Sol||e@example.edu"]);
    assert_eq!(read_with(file, &[]).understood.iter().filter(|note| note.key() == "roster-placeholder").count(), 3);
}

#[test]
fn a_line_of_commas_and_a_workbook_with_no_beginning_are_refused_for_what_they_are() {
    assert!(refusal(vec![b','; 4_900_000]).contains("Row 1 is far longer"));
    assert!(refusal(b"\0\0\0\0junk PK\x01\x02 xl/workbook.xml").contains("damaged"));
}

#[test]
fn a_sheets_hidden_rows_are_left_out_and_a_merged_surname_is_both_siblings() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row_matrix(0, 0, [["Nombre", "Apellidos"], ["Ana", ""], ["Eva", ""], ["Luz", "Mar"]]).unwrap();
    sheet.merge_range(1, 1, 2, 1, "Ríos Paz", &rust_xlsxwriter::Format::new()).unwrap().set_row_hidden(3).unwrap();
    let mut archive = zip::ZipWriter::new_append(std::io::Cursor::new(workbook.save_to_buffer().unwrap())).unwrap();
    archive.start_file("xl/media/logo.bmp", zip::write::SimpleFileOptions::default()).unwrap();
    std::io::Write::write_all(&mut archive, &vec![0; 33 << 20]).unwrap();
    let roster = Roster::read(&archive.finish().unwrap().into_inner(), &Hints::default()).unwrap();
    assert_eq!((roster.left_out[0].row, roster.left_out[0].reason.key()), (4, "left-out-hidden"));
    assert_eq!(names(roster), ["Ana Ríos Paz", "Eva Ríos Paz"]);
}
