"""The sensors and the preview of one chat. All of it is for the main thread."""

import contextlib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, cast

from app.settings import Settings
from perception.catalogue import SENSORS

if TYPE_CHECKING:
    from app.chat import Chat
    from app.preview import Preview
    from perception.hearing.microphone import Microphone
    from perception.observation import Observation, Speech
    from perception.perceiver import Perceiver
    from perception.sensor import Sensor
    from perception.sight.camera import Camera

_NOW = 15  # Frames, that the preview's readings are from.


class Senses:
    def __init__(
        self,
        settings: Settings,
        camera: str | None,
        microphone: str | None,
        blind: bool = False,
        others: Mapping[str, str] | None = None,
    ) -> None:
        """Opens the devices that are named. A `blind` preview shows only the picture."""
        self._settings, self._blind = settings, blind
        self.sensors: dict[str, Sensor[Any]] = {}
        self._preview: Preview | None = None
        self._drawn: object = None
        self._told: dict[str, str] = {}
        self._is_started = self._is_replying = False
        try:
            self._open({"camera": camera, "microphone": microphone, **(others or {})})
        except BaseException:
            self.close()
            raise

    @property
    def camera(self) -> Camera | None:
        return cast("Camera | None", self.sensors.get("camera"))

    @property
    def microphone(self) -> Microphone | None:
        return cast("Microphone | None", self.sensors.get("microphone"))

    @cached_property
    def perceiver(self) -> Perceiver:
        from perception.perceiver import Perceiver

        return Perceiver(self._settings.models, self._settings.sensors)

    @property
    def is_listening(self) -> bool:
        """Whether more may yet be said."""
        return bool(self.microphone and (not self.microphone.has_ended or self.microphone.said))

    def start(self) -> None:
        """Load the models and begin. Any thread may call this."""
        for sensor in self.sensors.values():
            sensor.load(self.perceiver)
        for sensor in self.sensors.values():
            sensor.start(self._is_processor_free)
        self._is_started = True

    def heard(self) -> Speech | None:
        said = self.microphone.said if self.microphone and self._is_started else None
        return said.popleft() if said else None

    @contextlib.contextmanager
    def turn(self, speech: Speech | None = None) -> Iterator[Observation]:
        """What was seen since the last reply. The camera rests until this one is given."""
        from perception.observation import Observation

        seen = Observation(speech=speech, is_live=True)
        for sensor in self.sensors.values():
            seen = sensor.observe(seen)
        faults = {kind: sensor.fault for kind, sensor in self.sensors.items() if sensor.fault}
        self._is_replying = True
        try:
            yield replace(seen, faults=faults)
        finally:
            self.forget()
            self._is_replying = False

    def forget(self) -> None:
        for sensor in self.sensors.values():
            sensor.clear()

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

    def draw(self, chat: Chat) -> None:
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
        if "perceiver" in vars(self):
            self.perceiver.close()
        if self._preview and self._preview.is_open:
            self._preview.close()

    def _open(self, sources: Mapping[str, str | None]) -> None:
        if sources["camera"] is not None:
            # OpenCV first: if PyAV's copies of the X libraries load before its own, a window hangs.
            from app.preview import Preview, has_display
        for kind, source in sources.items():
            if source is not None:
                self.sensors[kind] = resolve_name(SENSORS[kind])(source)
        if self.camera and self._settings.sensors.preview and has_display():
            self._preview = Preview()

    def _is_processor_free(self) -> bool:
        return not self._is_replying and not any(s.is_working for s in self.sensors.values())

    def _readings(self, camera: Camera, chat: Chat) -> list[str]:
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
