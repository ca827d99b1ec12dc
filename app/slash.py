"""The commands that start with a slash."""

from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.text import Text

from app.entry import Entry
from app.messages import checked
from app.why import explain
from models.errors import RapportError
from models.storage_faults import explaining

if TYPE_CHECKING:
    from app.chat import Chat

COMMANDS = ("/why", "/teach", "/forget", "/new", "/help", "/quit")
HELP = Text("""\
/why                    how the last reply was chosen  上一句回复是怎么选出来的
/teach REPLY            what I should have said just now  纠正上一句回复
/teach PROMPT => REPLY  what to say to any prompt  教我怎么回答某句话
/forget PROMPT          drop a taught reply  忘掉教过的回复
/new                    start a fresh conversation  重新开始
/quit                   leave, as Ctrl-D does  退出
Ctrl-C cancels a reply. The arrow keys edit a line and bring back earlier ones.""")


@explaining()
def run(entry: Entry, chat: Chat) -> RenderableType:
    """Carry out any command but /quit, and return what to show."""
    command, argument = entry.command, entry.argument
    if command == "/help":
        return HELP
    if command == "/new":
        chat.restart()
        return Text("A fresh conversation.")
    if command == "/why":
        if chat.last_turn is None:
            raise RapportError("There is no reply to explain yet. Say something first.")
        return explain(chat.last_turn, chat.bot.resources)
    if command == "/teach":
        return Text(_teach(argument, chat))
    if command == "/forget":
        if not argument or not chat.bot.forget(checked(argument)):
            raise RapportError("Nothing was taught for that. Use /forget PROMPT.")
        return Text("Forgotten.")
    raise RapportError(f"There is no {command} command. /help lists them.")


def _teach(argument: str, chat: Chat) -> str:
    prompt, arrow, reply = argument.partition("=>")
    if not arrow:
        prompt, reply = chat.last_turn.text if chat.last_turn else "", argument
    if not prompt.strip() or not reply.strip():
        raise RapportError("Use /teach REPLY after a turn, or /teach PROMPT => REPLY.")
    prompt, reply = checked(prompt), checked(reply)
    chat.bot.teach(prompt, reply)
    return f"Learnt: “{prompt}” → “{reply}”"
