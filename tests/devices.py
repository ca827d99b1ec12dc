"""Stand-ins for hardware. Python loads each at start-up, as `sitecustomize`, in a real command."""

NO_NETWORK = """
import os, sys
NETWORK = ("socket.connect", "socket.getaddrinfo", "socket.sendto")
sys.addaudithook(lambda event, _: event in NETWORK and os._exit(9))
"""

# Each reads the file `state` beside it, which is "on", "stalled", "unplugged" or "missing", and
# leaves the file `opened` there.
_STATE = """
import pathlib, sys, threading, time, types
import numpy as np
HERE = pathlib.Path(__file__).parent
state = lambda: (HERE / "state").read_text()
"""

CAMERA = (
    _STATE
    + """
import cv2

class Capture:
    def __init__(self, index):
        assert threading.current_thread() is threading.main_thread()
        (HERE / "opened").touch()
    def grab(self):
        time.sleep(1 / 30)
        while state() == "stalled":
            time.sleep(0.05)
        return state() not in ("unplugged", "missing")
    def retrieve(self):
        return True, cv2.imread(str(HERE / "view.png"))
    set = release = lambda *_: None

cv2.VideoCapture = Capture
"""
)

MICROPHONE = (
    _STATE
    + """
class PortAudioError(Exception):
    pass

class InputStream:
    def __init__(self, rate, size, device, channels, kind, callback):
        (HERE / "opened").touch()
        self.size, self.callback, self.active = size, callback, True
    def start(self):
        threading.Thread(target=self.run, daemon=True).start()
    def run(self):
        sound, at = np.load(HERE / "sound.npy"), 0
        while self.active and state() != "unplugged":
            time.sleep(self.size / 44100)
            block, at = sound[at : at + self.size], at + self.size
            self.callback(np.pad(block, ((0, self.size - len(block)), (0, 0))))
        self.active = False
    def close(self):
        self.active = False

def query_devices(device=None, kind=None):
    if state() == "missing":
        raise PortAudioError("Error querying device -1")
    return {"default_samplerate": 44100.0, "max_input_channels": 32}

sys.modules["sounddevice"] = module = types.ModuleType("sounddevice")
module.PortAudioError, module.InputStream = PortAudioError, InputStream
module.query_devices = query_devices
"""
)

NO_PORTAUDIO = """
import ctypes.util
find = ctypes.util.find_library
ctypes.util.find_library = lambda name: None if "portaudio" in name else find(name)
"""


def plug_in(device, folder, state="on"):
    """The environment in which a command meets this device."""
    folder.mkdir(exist_ok=True)
    (folder / "sitecustomize.py").write_text(device)
    switch(folder, state)
    return {"PYTHONPATH": str(folder), "PYTHONDONTWRITEBYTECODE": "1"}


def switch(folder, state):
    (folder / "next").write_text(state)
    (folder / "next").replace(folder / "state")
