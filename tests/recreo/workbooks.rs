//! The people in `tests/fixtures/lists` are invented, and LibreOffice saved the files.

use std::io::{Cursor, Write};

use crate::support::*;

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/lists/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn zipped(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn compound(stream: &str, bytes: &[u8]) -> Vec<u8> {
    let mut container = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    container.create_stream(stream).unwrap().write_all(bytes).unwrap();
    container.into_inner().into_inner()
}

fn with_a_class() -> School {
    let school = School::open();
    school.add("prof", "teacher", "Profe");
    school.admin("class create 1A --teacher prof");
    school
}

#[test]
fn each_kind_of_workbook_reads_as_the_teacher_sees_it() {
    let school = with_a_class();
    for name in ["list.xlsx", "list.xls", "list.ods"] {
        let members = school.ssh("prof", "class import 1A --dry-run --format json", fixture(name)).rows();
        let expected = ["0000417 Begoña Ríos Lara", "0000418 Raúl Güemes & Paz", "12345678901 Łucja Wójcik"];
        assert_eq!(columns(&members, "student_id name"), expected, "{name}");
        let report = school.ssh("prof", "class import 1A --dry-run", fixture(name)).ok();
        for words in ["la hoja «Grupo»", "Fila 1 omitida", "no se usaron: Contraseña"] {
            has(&report, words);
        }
        lacks(&report, "secreta");
        school.ssh("prof", "class import 1A --sheet Otra", fixture(name)).refused(1, "Avisos, Grupo");
    }
}

#[test]
fn a_workbook_with_several_lists_asks_which() {
    let (school, mut book) = (with_a_class(), rust_xlsxwriter::Workbook::new());
    for (sheet, student) in [("Lunes", "Ana Paz"), ("Martes", "Eva Sol")] {
        book.add_worksheet().set_name(sheet).unwrap().write_column(0, 0, ["Nombre", student]).unwrap();
    }
    let file = book.save_to_buffer().unwrap();
    school.ssh("prof", "class import 1A", file.clone()).refused(1, "Lunes, Martes");
    assert_eq!(
        columns(&school.ssh("prof", "class import 1A --sheet martes --format json", file).rows(), "name"),
        ["Eva Sol"]
    );
}

#[test]
fn many_sheets_over_one_large_part_are_refused() {
    let (school, mut book) = (with_a_class(), rust_xlsxwriter::Workbook::new());
    for _ in 0..100 {
        book.add_worksheet();
    }
    let mut archive = zip::ZipWriter::new_append(Cursor::new(book.save_to_buffer().unwrap())).unwrap();
    archive.start_file("xl/worksheets/large.xml", zip::write::SimpleFileOptions::default()).unwrap();
    archive.write_all(&vec![b' '; 1 << 20]).unwrap();
    school.ssh("prof", "class import 1A", archive.finish().unwrap().into_inner()).refused(1, "32 MB");
}

#[test]
fn a_damaged_encrypted_or_swollen_workbook_is_refused_with_its_cause() {
    let school = with_a_class();
    let repeated = r#"<spreadsheet><table table:name="A"><table-row table:number-rows-repeated="4000000000">
        <table-cell table:number-columns-repeated="4000000000"><p>Ana Paz</p></table-cell></table-row></table></spreadsheet>"#;
    let styles =
        format!("<styleSheet><numFmt formatCode='{}'/>{}</styleSheet>", "0".repeat(100_000), "<xf/>".repeat(2000));
    let mut files = vec![
        (zipped(&[("xl/styles.xml", styles.as_bytes())]), "32 MB"),
        (compound("/EncryptedPackage", b"x"), "contraseña"),
        (compound("/Workbook", &[0x09, 0x08, 0, 0, 0x2f, 0, 0, 0]), "contraseña"),
        (zipped(&[("META-INF/manifest.xml", b"<manifest:encryption-data/>")]), "contraseña"),
        (zipped(&[("xl/worksheets/sheet1.xml", &vec![b' '; 33 << 20])]), "32 MB"),
        (zipped(&[("META-INF/manifest.xml", b""), ("content.xml", repeated.as_bytes())]), "32 MB"),
        (zipped(&[("word/document.xml", b"<document/>")]), "dañado"),
    ];
    files.extend(
        ["list.xlsx", "list.xls", "list.ods"].map(fixture).map(|file| (file[..file.len() / 2].into(), "dañado")),
    );
    for (file, cause) in files {
        school.ssh("prof", "class import 1A", file).refused(1, cause);
    }
    assert!(school.rows("class members 1A").is_empty());
}
