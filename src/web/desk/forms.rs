//! Forms and their fields. One that was refused comes back with what was typed, and the refusal beside its field.

use maud::{Html, Output, ToHtml, html};

use super::request::Desk;
use super::sent::Sent;
use crate::clock::Millis;

/// In characters. Each service has its own, lower limits.
const LONGEST_TEXT: usize = 300;

/// The forms that an assistant is shown on a class's pages.
const FOR_ASSISTANTS: [&str; 9] =
    ["language", "slips", "slip", "new-slip", "reset", "kick", "step", "debrief", "leave"];

pub struct Form<'a> {
    desk: &'a Desk,
    action: &'static str,
    target: String,
}

impl Desk {
    pub fn form(&self, action: &'static str) -> Form<'_> {
        Form { desk: self, action, target: String::new() }
    }

    fn hidden_fields(&self) -> Html {
        html! {
            input type="hidden" name="once" value=(self.once);
            input type="hidden" name="pins" value=(self.pins.lock().join(" "));
        }
    }

    /// Sends these fields again, with a yes to whatever they would ask.
    pub fn confirmed(&self, sent: &Sent, button: Html) -> Html {
        html! {
            form method="post" {
                @for (name, value) in &sent.fields { input type="hidden" name=(name) value=(value); }
                input type="hidden" name="confirmed" value="yes";
                (self.hidden_fields())
                (button)
            }
        }
    }
}

/// A field that is being put together. Its label is the words themselves.
pub struct Field<'a> {
    form: &'a Form<'a>,
    name: &'static str,
    label: String,
    hint: Option<String>,
    kind: &'static str,
    value: String,
    is_required: bool,
    is_optional: bool,
    is_focused: bool,
    is_numeric: bool,
}

impl<'a> Form<'a> {
    /// For one of many forms with this action.
    pub fn of(self, target: impl ToString) -> Self {
        Self { target: target.to_string(), ..self }
    }

    /// What this very form last sent, if it has to be shown again.
    pub fn typed(&self) -> Option<&'a Sent> {
        self.desk.outcome.typed.as_ref().filter(|sent| sent.action() == self.action && sent.target() == self.target)
    }

    fn fault(&self, name: &str) -> Option<String> {
        let (_, refusal) =
            self.desk.outcome.fault.as_ref().filter(|(field, _)| *field == name && self.typed().is_some())?;
        Some(self.desk.explain(refusal))
    }

    pub fn has_fault_in(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.fault(name).is_some())
    }

    /// The refusal of a field, if it has one.
    pub fn refusal(&self, name: &str) -> Html {
        html! { @if let Some(words) = self.fault(name) { p #fault .fault role="alert" { (words) } } }
    }

    pub fn hidden_fields(&self) -> Html {
        html! {
            input type="hidden" name="do" value=(self.action);
            @if !self.target.is_empty() { input type="hidden" name="of" value=(self.target); }
            (self.desk.hidden_fields())
        }
    }

    pub fn post(&self, content: Html) -> Html {
        html! { @if self.is_offered() { form method="post" autocomplete="off" { (self.hidden_fields()) (content) } } }
    }

    /// For a form whose inputs stand elsewhere on the page, and name its action in their `form` attribute.
    pub fn post_batch(&self, content: Html) -> Html {
        html! {
            @if self.is_offered() {
                form id=(self.action) method="post" autocomplete="off" data-batch { (self.hidden_fields()) (content) }
            }
        }
    }

    fn is_offered(&self) -> bool {
        self.desk.leads() || FOR_ASSISTANTS.contains(&self.action)
    }

    /// A form that is only a button. `style` is `main`, `danger`, `quiet` or nothing.
    pub fn button(&self, label: &str, style: &str) -> Html {
        self.post(html! { button class=[(!style.is_empty()).then_some(style)] { (self.desk.word(label)) } })
    }

    /// The fields, and the button after them.
    pub fn with(&self, fields: Html, button: &str) -> Html {
        self.post(html! { div.fields { (fields) } div.row { button.main { (self.desk.word(button)) } } })
    }

    /// Like [`Self::with`], folded away under a heading until it is wanted.
    pub fn drawer(&self, heading: &str, fields: Html, button: &str) -> Html {
        html! {
            @if self.is_offered() {
                details.drawer open[self.typed().is_some()] {
                    summary { (self.desk.word(heading)) } (self.with(fields, button))
                }
            }
        }
    }

    /// `label` is a catalogue key.
    pub fn text(&'a self, name: &'static str, label: &str, value: impl ToString) -> Field<'a> {
        Field {
            form: self,
            name,
            label: self.desk.word(label).into(),
            hint: None,
            kind: "text",
            value: self.typed().and_then(|sent| sent.raw(name)).map_or_else(|| value.to_string(), String::from),
            is_required: true,
            is_optional: false,
            is_focused: false,
            is_numeric: false,
        }
    }

    /// It is text, because a browser's own field for numbers takes a comma or a point by its own language.
    pub fn number(&'a self, name: &'static str, label: &str, value: impl ToString) -> Field<'a> {
        Field { is_numeric: true, ..self.text(name, label, value) }
    }

    pub fn password(&'a self, name: &'static str, label: &str) -> Field<'a> {
        Field { kind: "password", ..self.text(name, label, "") }
    }

    pub fn deadline(&'a self, label: &str, due: Option<Millis>) -> Field<'a> {
        self.moment("due", label, due)
    }

    pub fn date(&'a self, name: &'static str, label: &str) -> Field<'a> {
        Field { kind: "date", ..self.text(name, label, "") }
    }

    pub fn moment(&'a self, name: &'static str, label: &str, at: Option<Millis>) -> Field<'a> {
        let zone = self.desk.arena().zone();
        let value = at.map(|at| zone.minute(at).replace(' ', "T")).unwrap_or_default();
        Field { kind: "datetime-local", ..self.text(name, label, value) }.hint(zone.name())
    }

    /// Each option is its value and its words.
    pub fn select(&self, name: &'static str, label: &str, options: &[(String, String)], chosen: &str) -> Html {
        let chosen = self.typed().and_then(|sent| sent.raw(name)).unwrap_or(chosen);
        let is_refused = self.fault(name).is_some();
        html! {
            div.field {
                label {
                    span { (self.desk.word(label)) }
                    select name=(name) autofocus[is_refused] aria-describedby=[is_refused.then_some("fault")] {
                        @for (value, words) in options { option value=(value) selected[value == chosen] { (words) } }
                    }
                }
                (self.refusal(name))
            }
        }
    }

    pub fn tick(&self, name: &'static str, value: &str, words: &str, is_ticked: bool) -> Html {
        let is_ticked = self.typed().map_or(is_ticked, |sent| sent.all(name).any(|known| known == value));
        html! { label.tick { input type="checkbox" name=(name) value=(value) checked[is_ticked]; span { (words) } } }
    }
}

impl Field<'_> {
    pub fn optional(self) -> Self {
        Self { is_optional: true, ..self.unchecked() }
    }

    /// For one that is hidden while it doesn't apply, which a browser must then not ask for.
    pub fn unchecked(self) -> Self {
        Self { is_required: false, ..self }
    }

    /// Unless the page has a refusal or a question to show.
    pub fn focused(self) -> Self {
        Self { is_focused: self.form.desk.outcome.typed.is_none(), ..self }
    }

    pub fn labelled(self, label: String) -> Self {
        Self { label, ..self }
    }

    pub fn hint(self, words: impl ToString) -> Self {
        Self { hint: Some(words.to_string()), ..self }
    }
}

impl ToHtml for Field<'_> {
    fn append_html_to(&self, output: &mut Output) {
        let is_refused = self.form.fault(self.name).is_some();
        output.push(html! {
            div.field.short[self.is_numeric] data-field=(self.name) {
                label {
                    span {
                        (self.label) @if self.is_optional { " " small.dim { (self.form.desk.word("desk-optional")) } }
                    }
                    input type=(self.kind) name=(self.name) value=(self.value) maxlength=(LONGEST_TEXT)
                        required[self.is_required]
                        inputmode=[self.is_numeric.then_some("decimal")] autofocus[is_refused || self.is_focused]
                        aria-invalid=[is_refused.then_some("true")] aria-describedby=[is_refused.then_some("fault")];
                }
                (self.form.refusal(self.name))
                @if let Some(hint) = &self.hint { small.dim { (hint) } }
            }
        });
    }
}
