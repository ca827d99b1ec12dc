"""The camera, the microphone and the preview of one chat. All of it is for the main thread."""

import contextlib
from collections.abc import Iterator
from typing import TYPE_CHECKING

from app.settings import Settings

if TYPE_CHECKING:
    from app.chat import Chat
    from app.preview import Preview
    from perception.hearing.microphone import Microphone
    from perception.observation import Observation, Speech
    from perception.sight.camera import Camera

_FIRST_LOOK = 4  # Readings of the face, that the first turn waits for.
_NOW = 15  # Frames, that the preview's readings are from.


class Senses:
    def __init__(
        self, settings: Settings, camera: str | None, microphone: str | None, blind: bool = False
    ) -> None:
        """Opens the devices that are named. A `blind` preview shows only the picture."""
        self._settings, self._blind = settings, blind
        self.camera: Camera | None = None
        self.microphone: Microphone | None = None
        self._preview: Preview | None = None
        self._drawn: object = None
        self._told: dict[str, str] = {}
        self._is_started = self._is_replying = self._has_looked = False
        try:
            self._open(camera, microphone)
        except BaseException:
            self.close()
            raise

    @property
    def sensors(self) -> "dict[str, Camera | Microphone]":
        both = {"camera": self.camera, "microphone": self.microphone}
        return {kind: sensor for kind, sensor in both.items() if sensor}

    @property
    def is_listening(self) -> bool:
        """Whether more may yet be said."""
        return bool(self.microphone and (not self.microphone.has_ended or self.microphone.said))

    def start(self) -> None:
        """Load the models and begin. Any thread may call this."""
        from perception.perceiver import Perceiver

        perceiver = Perceiver(self._settings.models, self._settings.sensors)
        camera, microphone = self.camera, self.microphone
        listener = perceiver.listener if microphone else None
        watcher = perceiver.watcher(video=True) if camera else None
        if microphone and listener:
            microphone.start(listener, self._settings.sensors.pause_s)
        if camera and watcher:
            camera.start(
                watcher,
                lambda: not self._is_replying and not (microphone and microphone.is_working),
            )
        self._is_started = True

    def heard(self) -> "Speech | None":
        said = self.microphone.said if self.microphone and self._is_started else None
        return said.popleft() if said else None

    @contextlib.contextmanager
    def turn(self, speech: "Speech | None" = None) -> "Iterator[Observation]":
        """What was seen since the last reply. The camera rests until this one is given."""
        from perception.observation import Observation

        wait = (1, 0.5) if self._has_looked else (_FIRST_LOOK, 2.0)
        glances = self.camera.glances(*wait) if self.camera else []
        faults = {kind: sensor.fault for kind, sensor in self.sensors.items() if sensor.fault}
        self._is_replying = self._has_looked = True
        try:
            yield Observation(glances, speech, faults, is_live=True)
        finally:
            self.forget()
            self._is_replying = False

    def forget(self) -> None:
        if self.camera and self._is_started:
            self.camera.clear()

    def news(self) -> list[str]:
        """A line for each sensor that has come on, failed, recovered or ended since last asked."""
        now = {
            kind: sensor.fault or f"{sensor.name} {'has ended' if sensor.has_ended else 'is on'}."
            for kind, sensor in self.sensors.items()
        }
        changed = [line for kind, line in now.items() if line != self._told.get(kind)]
        self._told = now
        return changed

    def lights(self) -> list[tuple[str, bool]]:
        """What the status line says of each sensor, and whether it is on."""
        found = []
        for kind, sensor in self.sensors.items():
            state = "off" if sensor.has_ended else "stalled" if sensor.fault else "on"
            if sensor is self.microphone and state == "on" and self.microphone.is_hearing:
                state = "hears you"
            found.append((f"{kind} {state}", not sensor.has_ended))
        return found

    def draw(self, chat: "Chat") -> None:
        if not (self.camera and self._preview and self._preview.is_open):
            return
        if self.camera.has_ended:
            self._preview.close()
            return
        view, page = self.camera.view, None
        if view and view is not self._drawn:
            import numpy as np

            from app.preview import mirror, panel

            page, self._drawn = mirror(*view), view
            if not self._blind:
                page = np.vstack([page, panel(self._readings(self.camera, chat), chat.moods)])
        self._preview.show(page)

    def close(self) -> None:
        for sensor in self.sensors.values():
            sensor.close()
        if self._preview and self._preview.is_open:
            self._preview.close()

    def _open(self, camera: str | None, microphone: str | None) -> None:
        if camera is not None:
            from app.preview import Preview, has_display
            from perception.feeds import camera_feed
            from perception.sight.camera import Camera

            self.camera = Camera(camera_feed(camera))
            if self._settings.sensors.preview and has_display():
                self._preview = Preview()
        if microphone is not None:
            from perception.feeds import microphone_feed
            from perception.hearing.microphone import Microphone

            self.microphone = Microphone(microphone_feed(microphone))

    def _readings(self, camera: "Camera", chat: "Chat") -> list[str]:
        """The face and gesture of the last second; the words and voice of the last turn."""
        from perception.nonverbal import doubt, read_nonverbal
        from perception.observation import Observation

        glances = camera.glances()[-_NOW:]
        last = chat.conversation.measured
        now = read_nonverbal(Observation(glances), last.habits, self._settings.emotion)[0]
        shown = {channel: now[channel] for channel in ("face", "gesture")}
        shown |= {channel: last.readings[channel] for channel in ("text", "voice")}
        return [
            f"{channel}: {r.label} {r.valence:+.2f}"
            if r
            else f"{channel}: {(channel == 'face' and doubt(glances)) or '-'}"
            for channel, r in shown.items()
        ]
