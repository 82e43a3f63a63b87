//! `/dara privacy`.

use crate::chat::context::{Answer, Context, Placement};
use crate::chat::input::Control;
use crate::chat::protocol::Style;
use crate::chat::text::say;
use crate::chat::view::View;
use crate::club::Result;

pub async fn show(cx: &Context) -> Result<Answer> {
    let (text, json) = (cx.private_text, cx.club.members().personal_data(cx.caller.user).await?);
    let erase = text.button("button-erase", &Control::Erase { confirmed: false });
    let policy = cx.club.members().privacy_policy().await?;
    let policy = policy.map(|address| say!(text, "privacy-policy", link = format!("<{address}>")));
    let view = View::of_lines([say!(text, "privacy")].into_iter().chain(policy))
        .with_buttons([erase.styled(Style::Danger)]);
    Ok(Placement::Private.of(view.with_file("dara-my-data.json".into(), "application/json", json)))
}

/// In a message of its own, so that the copy can still be downloaded.
pub fn ask_to_erase(cx: &Context) -> Answer {
    let text = cx.private_text;
    let confirm = text.button("button-erase-now", &Control::Erase { confirmed: true });
    Placement::Private.of(View::question(text, say!(text, "erase-question"), confirm))
}

pub fn erase(cx: &Context) -> Answer {
    cx.defer_if_slow(Placement::Update, |cx| async move {
        let (text, barred) = (cx.private_text, cx.club.members().erase(cx.caller.user).await?);
        let bar = barred.then(|| say!(text, "erased-but-barred"));
        let lines = [Some(say!(text, "erased")), bar, Some(say!(text, "erased-but-backed-up"))];
        Ok(View::of_lines(lines.into_iter().flatten()))
    })
}
