"""2,000 turns in one conversation. The last hundred messages are the second hundred again."""

import psutil

from benchmarks.timing import WITHOUT_GENERATOR, chatting, messages, new_home, report, time_turn


def main() -> None:
    texts = messages("dailydialog", 1900)
    texts += texts[100:200]
    with new_home(), chatting(*WITHOUT_GENERATOR) as chat:
        for first in range(0, len(texts), 100):
            seconds = [time_turn(chat, text) for text in texts[first : first + 100]]
            if first in (100, 1000, 1900):
                memory = psutil.Process(chat.pid).memory_info().rss / 1e6
                report(f"turns {first + 1} to {first + 100}, {memory:.0f} MB", seconds)


if __name__ == "__main__":
    main()
