//! A contest, from the lobby to the last round, filling whatever window it is given.

use super::face::short;
use super::{big, centred_texts, pairings, podium, rows_for, scrolled, wall};
use crate::address::Address;
use crate::clock::{SECOND, countdown};
use crate::contests::{Phase, Standing, Standings};
use crate::game::Pieces;
use crate::i18n::{Lang, say};
use crate::qr::Qr;
use crate::session::screen::{Scene, Scoreboard};
use crate::session::tui::canvas::{Area, Canvas};
use crate::session::tui::input::Hands;
use crate::session::tui::theme::{ACCENT, BAD, BLACK, Colour, DIM, GOLD, GOOD, TEXT, WHITE, bold, ink};
use crate::store::Contest;
use crate::text;

const TOP: usize = 10;
const BESIDE_QR: usize = 42;
/// The columns that it takes in either language.
const SCORE_HEADING: usize = 7;

pub fn draw(
    canvas: &mut Canvas,
    area: Area,
    Scene { screen, lang, .. }: Scene<'_>,
    board: &Scoreboard,
    hands: &mut Hands,
) {
    let mut area = area.column(area.w);
    let standings = &board.standings;
    let said = rows_for(&screen.intro, area.w, lang).min(area.h / 3);
    centred_texts(canvas, &mut area.take_bottom(said), &screen.intro, lang);
    area.take_top(usize::from(area.h > 20));
    let headline = lang.say(&board.headline);
    let headline = if standings.frozen { format!("{headline} · {}", lang.word("frozen-short")) } else { headline };
    canvas.centred_paragraph(&mut area, &headline, bold(if standings.frozen { ACCENT } else { WHITE }));
    if let Some(means) = standings.class_means(board.now) {
        canvas.centred_paragraph(&mut area, &say!(lang, "class-means", means = means), bold(GOLD));
    }
    let left = standings.phase.left(board.now).unwrap_or(0);
    match standings.phase {
        Phase::Lobby => return lobby(canvas, area, board, lang),
        Phase::Countdown { round: 1, .. } => {
            let seconds = (left + SECOND - 1) / SECOND;
            let area = area.centre(area.w, area.h.saturating_sub(2));
            return big::draw(canvas, area, &seconds.to_string(), |_| Colour::festive(seconds as usize + 2));
        }
        Phase::Ended { .. } if standings.shows_podium(board.now) => podium::draw(canvas, &mut area, board, lang),
        Phase::Ended { .. } | Phase::Open { .. } | Phase::Overdue { .. } => drop(area.take_top(1)),
        phase => {
            if let Some(address) = &board.address {
                let mut words =
                    format!("{} · {}", standings.contest.join_command(address), lang.say(&standings.attendance()));
                words.extend(
                    address.web().map(|web| format!(" · {web}")).filter(|web| words.len() + web.len() <= area.w),
                );
                canvas.centred(area.take_bottom(1), &words, ink(DIM));
            }
            let time = countdown(left);
            let is_running = matches!(phase, Phase::Round { .. });
            let colour = if is_running && left <= 10 * SECOND {
                BAD
            } else if is_running {
                GOOD
            } else {
                GOLD
            };
            if phase.open_round().is_some() && !standings.pairings.is_empty() {
                return duels(canvas, area, board, (&time, colour), lang, hands);
            }
            let lanes = TOP * ((area.h.saturating_sub(10)) / TOP).clamp(1, 3);
            let rows = big::height(canvas, &time, area.w, area.h.saturating_sub(lanes + 2).min(area.h * 2 / 5));
            big::draw(canvas, area.take_top(rows + 2).centre(area.w, rows), &time, |_| colour);
            leaders_boards(canvas, &mut area, board);
            last_results(canvas, &mut area, board, lang);
        }
    }
    ranking(canvas, area, board, lang, hands);
}

/// A tournament's round. Where there is room, the clock and the top duels stand beside the pairings.
fn duels(
    canvas: &mut Canvas,
    mut area: Area,
    board: &Scoreboard,
    clock: (&str, Colour),
    lang: Lang,
    hands: &mut Hands,
) {
    let (time, colour) = clock;
    let mut beside = area;
    if area.w < 2 * pairings::NARROWEST {
        canvas.centred(area.take_top(1), time, bold(colour));
        return pairings::list(canvas, area, board, lang, hands);
    }
    pairings::list(canvas, beside.take_left((area.w / 2).min(56)), board, lang, hands);
    let has_boards = board.standings.pairings.iter().any(|pairing| pairing.board.is_some());
    let rows = big::height(canvas, time, beside.w, if has_boards { beside.h / 4 } else { beside.h / 2 });
    let above = if has_boards { beside.take_top(rows + 2) } else { beside };
    big::draw(canvas, above.centre(above.w, rows), time, |_| colour);
    pairings::boards(canvas, beside, &board.standings.pairings, lang);
}

/// In a tournament's break, to the right of the standings.
fn last_results(canvas: &mut Canvas, area: &mut Area, board: &Scoreboard, lang: Lang) {
    if !board.standings.pairings.is_empty() && area.w >= 2 * pairings::NARROWEST {
        let mut beside = *area;
        *area = beside.take_left(area.w / 2 + 1);
        beside.take_left(1);
        pairings::list(canvas, beside, board, lang, &mut Hands::default());
    }
}

fn lobby(canvas: &mut Canvas, mut area: Area, Scoreboard { standings, address, .. }: &Scoreboard, lang: Lang) {
    area.take_top(1);
    match address {
        Some(address) if standings.contest.is_for_bots() => {
            for step in Contest::bot_steps(address) {
                canvas.centred_paragraph(&mut area, &lang.say(&step), ink(TEXT));
            }
            area.take_top(1);
            for command in standings.contest.bot_commands() {
                canvas.centred_paragraph(&mut area, &command, bold(GOLD));
            }
            area.take_top(1);
        }
        Some(address) => {
            if let Some(url) = address.play() {
                qr_code(canvas, &mut area, &url);
            }
            how_to_join(canvas, &mut area, address, lang);
        }
        None => {}
    }
    let missing = format!("{} {}", lang.word("missing"), standings.missing.join(", "));
    let missing_rows = if standings.missing.is_empty() { 0 } else { text::wrap(&missing, area.w).len() };
    let count = format!("{}/{}", standings.present.len(), standings.present.len() + standings.missing.len());
    let rows = big::height(canvas, &count, area.w, area.h.saturating_sub(missing_rows + 4).min(area.h / 2));
    area.take_top(area.h.saturating_sub(rows + missing_rows + 5) / 3);
    if rows > 1 {
        big::draw(canvas, area.take_top(rows), &count, |_| if standings.missing.is_empty() { GOOD } else { ACCENT });
    }
    canvas.centred(area.take_top(1), &lang.say(&standings.attendance()), bold(WHITE));
    area.take_top(1);
    if missing_rows > 0 {
        canvas.centred_paragraph(&mut area, &missing, ink(GOLD));
        area.take_top(1);
    }
    let newest: Vec<&str> = standings.present.iter().rev().map(String::as_str).collect();
    canvas.centred_paragraph(&mut area, &newest.join("  "), ink(GOOD));
}

/// At the right, if the rest of the lobby still fits beside it. Otherwise only the address is shown.
fn qr_code(canvas: &mut Canvas, area: &mut Area, url: &str) {
    let fits = |qr: &Qr| !canvas.is_ascii() && area.w >= qr.side() + BESIDE_QR && area.h > qr.side().div_ceil(2);
    let Some(qr) = Qr::of(url).filter(fits) else {
        return canvas.centred(area.take_bottom(1), Address::short(url), bold(ACCENT));
    };
    let mut beside = *area;
    *area = beside.take_left(area.w - qr.side() - 1);
    beside.take_left(1);
    for y in (0..qr.side()).step_by(2) {
        let halves = |x| [" ", "▀", "▄", "█"][usize::from(qr.is_dark(x, y)) + 2 * usize::from(qr.is_dark(x, y + 1))];
        let row = beside.take_top(1);
        canvas.fill(row, WHITE);
        canvas.line(row, &(0..qr.side()).map(halves).collect::<String>(), ink(BLACK));
    }
    canvas.centred_paragraph(&mut beside, Address::short(url), bold(ACCENT));
}

fn how_to_join(canvas: &mut Canvas, area: &mut Area, address: &Address, lang: Lang) {
    let join = &address.join();
    let banner = area.take_top(if area.h >= 18 { 3 } else { 1 }).column(join.len() + 8);
    canvas.fill(banner, GOLD);
    canvas.centred_paragraph(&mut banner.centre(banner.w, text::wrap(join, banner.w).len()), join, bold(BLACK));
    canvas.centred_paragraph(area, lang.word("type-yes"), ink(TEXT));
    // Beside the QR code it is just too long for a row, and reads best broken after the hash's name.
    let fingerprint = address.fingerprint.replacen(':', if area.w < address.fingerprint.len() { ": " } else { ":" }, 1);
    canvas.centred_paragraph(area, &say!(lang, "fingerprint", fingerprint = fingerprint), ink(DIM));
    area.take_top(1);
}

/// To the right of the standings, as many as fit.
fn leaders_boards(canvas: &mut Canvas, area: &mut Area, Scoreboard { standings, .. }: &Scoreboard) {
    let rows = standings.rows.iter().filter(|row| row.board.is_some());
    let mut desks: Vec<_> = rows.map(|row| (format!("{} {}", row.rank, row.player), row.board.clone())).collect();
    let mut beside = *area;
    let list = beside.take_left((area.w / 2).max(36));
    while !desks.is_empty() && wall::step_for(&desks, beside).is_none() {
        desks.pop();
    }
    if !desks.is_empty() {
        *area = list;
        wall::draw(canvas, beside, &desks, Lang::default(), &mut Hands::default());
    }
}

fn ranking(canvas: &mut Canvas, mut area: Area, board: &Scoreboard, lang: Lang, hands: &mut Hands) {
    let Scoreboard { standings, viewer, address, .. } = board;
    let veiled = standings.veiled(board.now);
    let on_podium = standings.on_podium(board.now);
    let last = if address.is_some() { standings.rows.len().min(TOP) } else { standings.rows.len() };
    if last == 0 {
        return canvas.centred_paragraph(&mut area, &lang.say(&standings.why_empty()), ink(DIM));
    }
    let count = last.saturating_sub(on_podium);
    let pitch = (area.h / count.max(TOP - on_podium).max(1)).clamp(1, 4);
    let first = on_podium + scrolled(hands, count, area.h / pitch);
    let mut shown: Vec<usize> = (first..last).take(area.h / pitch).collect();
    // One's own row stays in view, however far down it is.
    let own = standings.rows.iter().position(|row| viewer.is_some_and(|id| row.accounts.contains(&id)));
    if let (Some(own), Some(bottom)) = (own, shown.last_mut()) {
        *bottom = own.max(*bottom);
    }
    let names = standings.rows.iter().map(|row| text::width(&row.player)).max().unwrap_or(0);
    // The row above the first lane is always left blank.
    let [.., score, badge, _] = columns(Area { y: area.y - 1, h: usize::from(count > 0), ..area }, board, names);
    canvas.right(score, lang.word("lane-score"), ink(DIM));
    let (heading, _) = badge_column(standings);
    canvas.centred(badge, lang.word(heading), ink(DIM));
    for index in shown {
        let lane = area.take_top(pitch).take_top((pitch - 1).max(1));
        if index < veiled {
            canvas.line(lane.centre(lane.w, 1), &format!("{:>4}  ? ? ?", index + 1), bold(DIM));
        } else {
            self::lane(canvas, lane, board, &standings.rows[index], names, own == Some(index));
        }
    }
}

/// The heading's catalogue key and the width of the column after the score.
fn badge_column(standings: &Standings) -> (&'static str, usize) {
    if standings.rows.iter().any(|row| row.opponents.is_some()) {
        ("lane-opponents", 9)
    } else if standings.contest.setup().is_some_and(|setup| setup.kind().pieces() == Pieces::Tiles) {
        ("lane-tile", 6)
    } else if standings.rows.iter().any(|row| row.deciding_time.is_some()) {
        ("fact-time", 8)
    } else {
        ("fact-time", 0)
    }
}

/// A lane's parts: its mark, rank, name, score, largest tile or opponents' points, and bar.
fn columns(mut lane: Area, Scoreboard { standings, .. }: &Scoreboard, names: usize) -> [Area; 6] {
    let digits = standings.rows.iter().map(|row| row.score.to_string().len()).fold(SCORE_HEADING, usize::max);
    let (_, tile) = badge_column(standings);
    let names = names.min(lane.w.saturating_sub(7 + digits + tile));
    [(1, 0), (3, 1), (names, 1), (digits, 1), (tile, 1), (usize::MAX, 0)].map(|(width, gap)| {
        let part = lane.take_left(width);
        lane.take_left(gap);
        part
    })
}

fn lane(canvas: &mut Canvas, lane: Area, board: &Scoreboard, row: &Standing, names: usize, is_mine: bool) {
    let best = board.standings.rows.first().map_or(0.0, |row| row.score);
    let colour = Colour::of_rank(row.rank);
    let [mark, rank, name, score, badge, bar] = columns(lane, board, names);
    let middle = |area: Area| area.centre(area.w, 1);
    if is_mine {
        canvas.line(middle(mark), "►", bold(GOLD));
    } else if board.climbers.contains(&row.player) {
        canvas.line(middle(mark), "▲", bold(GOOD));
    }
    canvas.right(middle(rank), &row.rank.to_string(), bold(colour));
    canvas.line(middle(name), &row.player, bold(if is_mine { GOLD } else { WHITE }));
    canvas.right(middle(score), &row.score.to_string(), bold(colour));
    if let Some(points) = row.opponents {
        canvas.centred(badge, &points.to_string(), ink(TEXT));
    }
    if let Some(time) = row.time_shown() {
        canvas.right(middle(badge), &time, ink(TEXT));
    }
    if let Some(value) = row.largest_tile {
        canvas.fill(badge, Colour::of_tile(value));
        let face = if canvas.is_ascii() { format!("[{}]", short(value, 4)) } else { short(value, badge.w) };
        canvas.centred(badge, &face, bold(BLACK));
    }
    let length = if best > 0.0 { (row.score / best * bar.w as f64).ceil() as usize } else { 0 };
    // A half block leaves a gap between bars on neighbouring rows.
    canvas.stack(bar, &if bar.h == 1 { "▄" } else { "█" }.repeat(length.min(bar.w)), ink(colour));
}
