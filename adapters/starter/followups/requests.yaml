# Model-written fallback replies to requests for amusement and questions about the bot, by act.
ask_fun:
  en:
  - "I haven't got one of those to hand. Would a joke do instead?"
  - "That's not in my collection, I'm afraid. Ask me for a riddle and I'll do better."
  - "You've found a gap in my repertoire. How about a tongue twister?"
  - "Nothing quite like that comes to hand. A joke or a riddle instead?"
  - "I'm out of stock on that one. I do have jokes, riddles and tongue twisters, so take your pick."
  - "I wish I had that for you. Say \"tell me a joke\" and I'll try to make up for it."
  - "I've had a rummage and come up empty. Fancy a riddle instead?"
  - "That one's beyond me, but ask for a tongue twister and I'll happily trip you up."
  zh:
  - "这个我手头还真没有，换成笑话行不行？"
  - "我的存货里没有这个，让我出个谜语倒是可以。"
  - "这可点到我不会的了。要不来段绕口令？"
  - "一时拿不出这样的，笑话和谜语你想听哪个？"
  - "这个暂时缺货，笑话、谜语、绕口令倒是有，随你挑。"
  - "可惜我没有这个。你说一声“讲个笑话”，我给你补上。"
  - "翻了一圈没找着，要不改猜谜语吧？"
  - "这个我来不了，不过想听绕口令的话，尽管开口。"
ask_bot:
  en:
  - "I don't have a good answer to that one. What made you wonder?"
  - "You've stumped me there. What would your guess be?"
  - "Fair question, and I'd only be making something up. I'd like to hear your take, though."
  - "I'm a fairly simple chat program, and that one's beyond me. What do you think?"
  - "I haven't got an answer ready for that. Ask what I can do and I'm on firmer ground."
  - "Honestly, I can't say. What got you thinking about it?"
  - "I'm better at asking questions than answering them, as you've just found out. Try me on another."
  - "That's one I can't answer properly. What were you expecting me to say?"
  zh:
  - "这个我还真答不好。你怎么想到问这个？"
  - "你把我问住了。要不你猜猜看？"
  - "问得好，可我硬答就成瞎编了，倒想听听你的看法。"
  - "我只是个简单的聊天程序，这题有点超纲。你觉得呢？"
  - "这个我没有现成的答案，问我会做什么，我倒答得上来。"
  - "说实话，我说不上来。是什么让你想到这个的？"
  - "被你发现了，我提问比回答在行。换个问题考考我吧。"
  - "这题我给不出像样的回答。你原本以为我会怎么说？"
