# Model-written replies to a face, a voice or a gesture. A reading may be wrong, so each one asks.
cue_hello:
  en: ["Hello.", "Hi there."]
  zh: ["你好。", "嗨。"]
cue_well:
  en: ["I'm well, thanks for asking."]
  zh: ["我挺好的，谢谢你问。"]
cue_face_low:
  en:
  - "You look a little down. Is something on your mind?"
  - "I may be misreading your face, but you seem troubled. Do you want to talk about it?"
  - "You look as if something is weighing on you. How are you really feeling?"
  - "Your face looks a bit sad to me. Is everything all right?"
  zh:
  - "你看起来有点低落，是有什么心事吗？"
  - "也许是我看错了，你好像不太开心。想聊聊吗？"
  - "看你的表情，像是有事压在心上。你还好吗？"
  - "你的神情有点难过，发生什么事了吗？"
cue_face_tense:
  en:
  - "You don't look too pleased. Is something bothering you?"
  - "I may be misreading your face, but you seem annoyed. Do you want to tell me what's wrong?"
  - "You look a bit tense. Take your time, what's getting to you?"
  zh:
  - "你看起来不太高兴，是有什么事让你心烦吗？"
  - "也许是我看错了，你好像有点生气。愿意说说怎么了吗？"
  - "看你的表情有点紧绷。不着急，是什么事让你不舒服？"
cue_face_glad:
  en:
  - "You look cheerful! What's put you in a good mood?"
  - "That's a nice smile. Has something good happened?"
  - "It's good to see you smiling. What's going well today?"
  zh:
  - "你看起来心情不错！有什么开心事吗？"
  - "笑得真开心，是遇到什么好事了吗？"
  - "看到你笑真好。今天有什么顺心的事？"
cue_face_brave:
  en:
  - "That doesn't sound easy, though you're smiling. How do you really feel about it?"
  - "I'm sorry about that. You're managing a smile, so are you taking it all right?"
  - "That sounds like a pain, yet you're smiling. Is there a bright side?"
  zh:
  - "听起来不容易，不过你还带着笑。你心里到底是什么感觉？"
  - "这事挺糟心的，你还笑得出来，是已经想开了吗？"
  - "听着挺麻烦的，可你在笑。是不是也有好的一面？"
cue_voice_low:
  en:
  - "You sound a little down. Is something on your mind?"
  - "I may be mishearing, but your voice sounds heavy. Do you want to talk about it?"
  - "You sound as if something is worrying you. How are you really feeling?"
  - "There's something sad in your voice, I think. Is everything all right?"
  zh:
  - "你的声音听起来有点低落，是有什么心事吗？"
  - "也许是我听错了，你的语气有点沉。想聊聊吗？"
  - "听你的声音，像是在担心什么。你还好吗？"
  - "你听起来有点难过，发生什么事了吗？"
cue_voice_tense:
  en:
  - "You don't sound too pleased. Is something bothering you?"
  - "I may be mishearing, but you sound annoyed. Do you want to tell me what's wrong?"
  - "You sound a bit tense. Take your time, what's getting to you?"
  zh:
  - "你听起来不太高兴，是有什么事让你心烦吗？"
  - "也许是我听错了，你的语气有点生气。愿意说说怎么了吗？"
  - "你的声音有点紧绷。不着急，是什么事让你不舒服？"
cue_voice_glad:
  en:
  - "You sound cheerful! What's put you in a good mood?"
  - "I can hear a smile in your voice. Has something good happened?"
  - "It's good to hear you sounding so bright. What's going well today?"
  zh:
  - "你听起来心情不错！有什么开心事吗？"
  - "你的声音里带着笑呢，是遇到什么好事了吗？"
  - "听你这么有精神真好。今天有什么顺心的事？"
cue_voice_brave:
  en:
  - "That can't be easy, though you sound cheerful. How do you really feel about it?"
  - "I'm sorry about that. You sound upbeat, so are you taking it all right?"
  zh:
  - "这事不容易，不过你的语气还挺轻松。你心里到底是什么感觉？"
  - "这事挺糟心的，听你的语气倒还好，是已经想开了吗？"
cue_missed:
  en: ["Sorry, that missed the mark.", "Point taken.", "All right, I'll drop that."]
  zh: ["抱歉，刚才那句没说到点上。", "收到，那个不提了。", "好，这个先放下。"]
cue_missed_in_trouble:
  en:
  - "I'm sorry, that wasn't the right thing to say. What would help more just now?"
  - "Sorry, I got that wrong. I can just listen, if you'd prefer."
  zh:
  - "对不起，刚才那句话不合适。现在我怎么做会让你好受一点？"
  - "抱歉，是我没说对。你要是愿意，我就安静地听你说。"
