use std::collections::HashSet;

use super::*;
use crate::course::exercises::{move_board, move_row};
use crate::course::{Exercises, LADDER, dice};
use crate::game::TWENTY48_RULES;

fn sit(exercise: &'static Exercise, student: impl Fn(&Case) -> Answer) -> Option<Failure> {
    let mut checker = Checker::new(exercise, dice(1));
    match (0..2000).find_map(|_| checker.answer(student(&checker.current))).unwrap() {
        Verdict::Passed => None,
        Verdict::Failed(failure) => Some(failure),
    }
}

#[test]
fn every_exercise_has_its_words_and_cases_of_its_own_types_with_more_than_one_answer() {
    for &exercise in LADDER {
        for lang in [Lang::Es, Lang::En] {
            assert!(![exercise.title(lang), exercise.function(lang)].contains(&exercise.name));
            assert!(lang.say(&exercise.task()).len() > 40, "{exercise:?}");
        }
        let chosen = exercise.chosen_cases();
        let random: Vec<Case> = (0..400).map(|seed| Case((exercise.random)(&mut dice(seed)))).collect();
        for cases in [chosen, random] {
            for case in &cases {
                assert!(case.0.iter().map(Value::kind).eq(exercise.parameters.iter().map(|it| it.kind)), "{case:?}");
                assert!(case.0.iter().all(|it| it.kind() != Type::Board || it.numbers().len() == 16), "{case:?}");
                assert_eq!((exercise.solve)(case).kind(), exercise.returns);
            }
            assert!(cases.iter().map(exercise.solve).collect::<HashSet<_>>().len() > 1, "{exercise:?}");
        }
    }
}

#[test]
fn sliding_too_far_is_shown_on_a_board_with_one_tile() {
    let as_in_2048 = |case: &Case| Value::board(&TWENTY48_RULES.slide(&case.grid(0), case.direction(1)).grid);
    let failure = sit(&move_board::EXERCISE, |case| Answer::Value(as_in_2048(case))).unwrap();
    assert_eq!(failure.case.code(), r#"[[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 1]], "left""#);
}

#[test]
fn a_fault_is_shrunk_to_the_tiles_that_cause_it() {
    let exercise = &move_board::EXERCISE;
    let crashes_on_8 =
        |case: &Case| if case.list(0).contains(&8) { Answer::Crash } else { Answer::Value((exercise.solve)(case)) };
    let mut tiles = sit(exercise, crashes_on_8).unwrap().case.list(0);
    tiles.retain(|&tile| tile != 0);
    assert_eq!(tiles, [8]);
}

#[test]
fn whatever_a_program_returns_is_explained_and_stays_short_text() {
    let long = format!("[{}0]", "0,".repeat(200));
    for (returned, kind, advice) in [
        ("null", "type", "returned nothing"),
        ("[1.5,0,0,0]", "type", "[1.5,0,0,0]"),
        ("true", "type", "a list of"),
        ("[1,0]", "wrong", "4 numbers, and has 2"),
        ("\"\\u001b[2J\"", "type", "\\u001b[2J"),
        (&long, "type", "…"),
        ("timeout", "timeout", "took too long"),
    ] {
        let failure = sit(&move_row::EXERCISE, |_| Answer::parse(returned)).unwrap();
        let said = Lang::En.say(&failure.advice(&move_row::EXERCISE).unwrap());
        assert!(failure.kind() == kind && said.contains(advice), "{returned}: {said}");
        assert_eq!(serde_json::from_str::<Failure>(&serde_json::to_string(&failure).unwrap()).unwrap(), failure);
    }
}

#[test]
fn exercises_are_chosen_by_name_number_or_range() {
    let chosen = Exercises::parse("Game_Over, 3-1,row-2048").unwrap();
    assert_eq!(chosen.to_string(), "count-empty,sum-tiles,move-row,game-over,row-2048");
    assert_eq!(Lang::En.say(&chosen.title()), "Exercises 1-3, 7, 8");
    assert!(["", " , ", "0", "1-99", "tetris", "-4", "1-1-2"].iter().all(|typed| Exercises::parse(typed).is_err()));
    for typed in ["1 -4", "1 - 4", "1–4"] {
        assert_eq!(Exercises::parse(typed), Exercises::parse("1,2,3,4"));
    }
    assert!(Exercise::parse("1-2").is_err());
}

#[test]
fn a_random_board_that_should_be_stuck_is() {
    assert!(
        (0..200)
            .all(|seed| crate::game::DESLIZA_RULES.is_stuck(&crate::course::random::nearly_stuck(&mut dice(seed), 0)))
    );
}
