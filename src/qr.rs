//! QR codes, for a page, a slip and a terminal.

use qrcode::render::{Renderer, svg};
use qrcode::{Color, EcLevel, QrCode};

/// The light border that a camera needs, in modules.
const MARGIN: usize = 2;

pub struct Qr(QrCode);

impl Qr {
    /// `None` for a text too long for one.
    pub fn of(text: &str) -> Option<Self> {
        QrCode::with_error_correction_level(text, EcLevel::L).ok().map(Self)
    }

    /// With its border.
    pub fn side(&self) -> usize {
        self.0.width() + 2 * MARGIN
    }

    pub fn is_dark(&self, x: usize, y: usize) -> bool {
        let inside = MARGIN..MARGIN + self.0.width();
        inside.contains(&x) && inside.contains(&y) && self.0[(x - MARGIN, y - MARGIN)] == Color::Dark
    }

    /// An element to put in a page, whose style gives it its size.
    pub fn svg(&self) -> String {
        let modules = self.0.to_colors();
        let file =
            Renderer::<svg::Color<'_>>::new(&modules, self.0.width(), MARGIN as u32).module_dimensions(1, 1).build();
        // HTML has no place for the XML declaration that a file begins with.
        let element = file.split_once("?>").map_or(file.as_str(), |(_, element)| element);
        element.replacen("<svg", r#"<svg aria-hidden="true""#, 1)
    }
}
