"""The sensors, by name. Each is imported only if it is switched on."""

SENSORS = {
    "camera": "perception.sight.camera.Camera",
    "microphone": "perception.hearing.microphone.Microphone",
}
