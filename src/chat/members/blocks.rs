//! Blocking a member, and the list of those who are blocked.

use crate::chat::context::{Answer, Context, Placement};
use crate::chat::input::Control;
use crate::chat::protocol::Button;
use crate::chat::text::{mention, say};
use crate::chat::view::View;
use crate::club::Result;
use crate::model::UserId;

/// No more buttons fit in a message. Blocking one of the others again gives theirs.
const MOST_BUTTONS: usize = 25;

pub async fn set(cx: &Context, member: UserId, blocked: bool) -> Result<Answer> {
    cx.club.members().set_blocked(&cx.caller, member, blocked).await?;
    if !blocked {
        cx.club.challenges().match_waiting(&cx.caller).await?;
        return Ok(Placement::Update.of(list(cx).await?));
    }
    let text = cx.private_text;
    let undo = text.button("button-unblock", &Control::Block { member, on: false });
    let done = View::from(say!(text, "blocks-done", member = mention(member)));
    Ok(Placement::Private.of(done.with_buttons([undo])))
}

pub async fn list(cx: &Context) -> Result<View> {
    let (text, blocked) = (cx.private_text, cx.club.members().blocked_by(cx.caller.user).await?);
    let title = say!(text, if blocked.is_empty() { "blocks-none" } else { "blocks-title" });
    let numbered = || (1..).zip(blocked.iter().copied());
    let lines = numbered().map(|(number, member)| format!("`{number}.` {}", mention(member)));
    let buttons = numbered().take(MOST_BUTTONS).map(|(number, member)| {
        Button::new(
            &Control::Block { member, on: false },
            say!(text, "button-unblock-number", number),
        )
    });
    Ok(View::of_lines([title].into_iter().chain(lines)).with_buttons(buttons))
}
