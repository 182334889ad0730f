//! A student at a PC of their own, with the files that the server gives them.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::*;

pub struct Desk<'a> {
    pub school: &'a School,
    pub folder: PathBuf,
    pub token: String,
}

pub fn course_fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/course").join(name)
}

pub fn sample_program(name: &str) -> String {
    std::fs::read_to_string(course_fixture(&format!("programs/{name}.py"))).unwrap()
}

impl School {
    /// With no login, a guest's.
    pub fn desk(&self, login: &str) -> Desk<'_> {
        let folder = self.file(&format!("Escritorio de Íñigo {login}"));
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::copy(course_fixture("solutions.py"), folder.join("solutions.py")).unwrap();
        let token = if login.is_empty() { String::new() } else { self.ssh(login, "token new", "").ok().trim().into() };
        Desk { school: self, folder, token }
    }
}

impl Desk<'_> {
    /// Downloads a starter, pastes in the token, and returns its file's name.
    pub fn download(&self, language: &str, name: &str, lang: &str) -> String {
        let page = self.school.web_page(&format!("/starters/{language}/{name}?lang={lang}"));
        let file = page.head.split("filename=\"").nth(1).unwrap().split('"').next().unwrap();
        self.write(file, &page.body.replacen("TOKEN = \"\"", &format!("TOKEN = \"{}\"", self.token), 1));
        file.into()
    }

    pub fn read(&self, file: &str) -> String {
        std::fs::read_to_string(self.folder.join(file)).unwrap()
    }

    pub fn write(&self, file: &str, text: &str) {
        std::fs::write(self.folder.join(file), text).unwrap();
    }

    /// Replaces the `return` of the first function. `ARGS` stands for its parameters. Returns that line's number.
    pub fn edit(&self, file: &str, body: &str) -> usize {
        let text = self.read(file);
        let mut lines: Vec<&str> = text.lines().collect();
        let head = lines.iter().find(|line| line.starts_with("def ") || line.starts_with("    static ")).unwrap();
        let parameters = head.split(['(', ')']).nth(1).unwrap().split(", ");
        let name = |it: &str| it.split(':').next().unwrap().rsplit(' ').next().unwrap().to_owned();
        let body = body.replace("ARGS", &parameters.map(name).collect::<Vec<_>>().join(", "));
        let at = lines.iter().position(|line| line.trim_start().starts_with("return ")).unwrap();
        let body = format!("    {body}");
        lines[at] = &body;
        self.write(file, &lines.join("\n"));
        at + 1
    }

    /// A starter in Python whose function is that one of `solutions.py`.
    pub fn solved(&self, name: &str, function: &str) -> String {
        let file = self.download("python", name, "es");
        self.edit(&file, &format!("import solutions; return solutions.{function}(ARGS)"));
        file
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(&self.folder)
            .env_remove("RECREO_TOKEN")
            .env_remove("SSH_AUTH_SOCK")
            .env("LC_ALL", "C.UTF-8");
        command
    }

    pub fn program(&self, file: &str, words: &str) -> Command {
        let mut command = self.command(if file.ends_with(".py") { "python3" } else { "java" });
        command.arg(file).args(words.split_whitespace());
        command
    }

    pub fn run(&self, file: &str, words: &str) -> Ran {
        run(&mut self.program(file, words), "")
    }

    /// Runs the last exercise's checker on a whole program.
    pub fn hand_in(&self, program: &str) -> Ran {
        self.write("desliza_numeros.py", program);
        self.run(&self.download("python", "whole-game", "es"), "")
    }

    /// One try at an exercise.
    pub fn attempt(&self, exercise: &str, is_right: bool) {
        let function = format!("{}{}", if is_right { "" } else { "wrong_" }, exercise.replace('-', "_"));
        let ran = self.run(&self.solved(exercise, &function), "");
        assert_eq!(ran.status, i32::from(!is_right), "{ran:#?}");
    }
}
