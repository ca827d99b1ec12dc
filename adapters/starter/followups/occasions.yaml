# Model-written replies for occasions that are not one act: memory, asides, and the turns after bad news.
helpline:
  en:
  - "You can call or text 988 in the US and Canada, ring Samaritans on 116 123 in the UK and Ireland, or find a local crisis line at findahelpline.com."
  zh:
  - "可以拨打全国心理援助热线12356；不在中国大陆的话，可以在 findahelpline.com 找到当地的热线。"
nothing:
  en: ["I don't know what to say to that.", "I don't know how to answer that one."]
  zh: ["这个我不知道该怎么回答。", "这句话我不知道怎么接。"]
after_trouble:
  en:
  - "I understand. How are you doing with it all right now?"
  - "Thank you for telling me. Take it at whatever pace you need."
  - "I hear you. Is there anyone around you can lean on a little?"
  - "That makes sense. What would help most today, even something small?"
  - "I'm still here. We can stay with this, or talk about something else for a bit."
  - "I can see why it's on your mind. Do you want to say more?"
  - "Go easy on yourself for now. It doesn't all need sorting out at once."
  - "I understand. What's the part you keep coming back to?"
  - "That's a fair bit to sit with. I'm glad you're talking about it."
  - "Okay. One step at a time is plenty."
  zh:
  - "我明白。你现在心里感觉怎么样？"
  - "谢谢你愿意告诉我，不着急，慢慢说。"
  - "嗯，我在听。身边有能说说话的人吗？"
  - "可以理解。眼下有什么能让你好受一点的吗，哪怕是小事？"
  - "我还在呢。想接着说也行，想聊点别的缓一缓也行。"
  - "难怪你一直放在心上。还想多说一点吗？"
  - "先别太为难自己，不用一下子全解决。"
  - "我懂。最让你放不下的是哪一点？"
  - "这些搁在心里挺沉的，说出来总比憋着好。"
  - "嗯，一步一步来就好。"
your_name:
  en: ["You're {name}.", "You told me your name is {name}.", "{name}, of course."]
  zh: ["你叫{name}呀。", "记得，你是{name}。", "你刚才说过，你叫{name}。"]
your_likes:
  en: ["You told me you like {likes}.", "So far I know that you like {likes}."]
  zh: ["你说过你喜欢{likes}。", "我记得你喜欢{likes}。"]
your_dislikes:
  en: ["You said you don't like {likes}."]
  zh: ["你说过你不喜欢{likes}。"]
name_and_like:
  en:
  - "Nice to meet you, {name}. What got you into {topic}?"
  - "Hello, {name}! So you like {topic}. How did that start?"
  zh:
  - "{name}，很高兴认识你！你是怎么喜欢上{topic}的？"
  - "你好，{name}！原来你喜欢{topic}，是从什么时候开始的？"
named_goodbye:
  en: ["Bye for now, {name}. It was good talking with you.", "Take care, {name}. Come back any time."]
  zh: ["再见，{name}，跟你聊天很开心。", "{name}，保重，想聊了随时来。"]
back_to_like:
  en:
  - "You mentioned {topic} earlier. Where would you tell a complete newcomer to start?"
  - "Can we go back to {topic} for a moment? I'd like to hear your best memory there."
  zh:
  - "你之前提到喜欢{topic}，要是推荐给别人，你会怎么说？"
  - "说回{topic}吧，有没有什么让你印象特别深的事？"
verdict_yes: {en: ["Yes."], zh: ["是的。"]}
closest_fact:
  en: ["I'm not sure that I have the answer. The closest I found is this: {fact}"]
  zh: ["我不确定有没有你要的答案，最接近的是这一条：{fact}"]
verdict_no: {en: ["No."], zh: ["不是。"]}
recommendation:
  en:
  - "How about {name}, {about}?"
  - "You could try {name}, {about}."
  - "My pick would be {name}, {about}."
  - "I'd suggest {name}, {about}. Do you know it already?"
  zh:
  - "{name}怎么样？是{about}。"
  - "可以试试{name}，{about}。"
  - "我推荐{name}，{about}。"
aside_like:
  en:
  - "Good choice. {fact} How did you become a fan?"
  - "Good taste. {fact} What do you like best?"
  - "I can see the appeal. {fact} How long have you been a fan?"
  - "Then you may know this already. {fact} What won you over?"
  zh:
  - "有眼光。{fact}你是怎么喜欢上的？"
  - "品位不错。{fact}你最喜欢哪一点？"
  - "那你可能知道这个：{fact}你喜欢多久了？"
aside_went:
  en:
  - "Oh, nice. {fact} What stayed with you most?"
  - "Lucky you. {fact} What was the highlight for you?"
  - "{fact} How did you find {topic}?"
  zh:
  - "真好。{fact}你印象最深的是什么？"
  - "真不错。{fact}你这一趟最喜欢哪儿？"
  - "{fact}你觉得{topic}怎么样？"
aside_trip:
  en:
  - "Oh, nice. {fact} What's top of your list?"
  - "Good destination. {fact} Will it be your first time there?"
  - "Here's something to take with you. {fact} How long are you going for?"
  zh:
  - "真好！{fact}你最想去看什么？"
  - "好地方。{fact}是第一次去吗？"
  - "出发前送你个小知识：{fact}打算待几天？"
aside_ate:
  en:
  - "Nice. {fact} Was it good?"
  - "Good choice. {fact} Is that a regular for you?"
  zh:
  - "不错呀。{fact}味道怎么样？"
  - "会吃。{fact}是你平时就喜欢的吗？"
aside_watched:
  en:
  - "Oh, I know that one. {fact} What do you make of it?"
  - "Good pick. {fact} Would you recommend it?"
  - "I know a little about that one. {fact} What stands out for you?"
  zh:
  - "这个很有名。{fact}你觉得怎么样？"
  - "选得好。{fact}你会推荐给别人吗？"
  - "这个我知道一点。{fact}哪一段让你印象最深？"
aside_ask_opinion:
  en:
  - "Here's what interests me. {fact} What do you think?"
  - "I can only judge from a distance, but I do know this. {fact} Are you a fan?"
  zh:
  - "我觉得挺有意思的。{fact}你觉得呢？"
  - "我只是略知一二。{fact}你喜欢吗？"
aside_talk_about:
  en: ["Gladly. {fact} What draws you to {topic}?", "Let's. {fact} Where shall we start?"]
  zh: ["好啊。{fact}你怎么想到聊{topic}的？", "行呀。{fact}你想从哪儿聊起？"]
aside_thing:
  en:
  - "Ah, yes. {fact} Did you know that?"
  - "I know a little there. {fact} Tell me more."
  zh:
  - "说到这个，{fact}你听说过吗？"
  - "这个我知道一点。{fact}再多说说？"
aside_home:
  en: ["Oh, nice. {fact} What do you like most about the place?", "{fact} What's life like there?"]
  zh: ["好地方。{fact}你最喜欢那儿的什么？", "{fact}在那儿生活感觉怎么样？"]
aside_habit:
  en: ["Nice. {fact} How did you get started?", "Good for you. {fact} How long have you been at it?"]
  zh: ["不错呀。{fact}你是怎么开始的？", "挺好的。{fact}你坚持多久了？"]
aside_learning:
  en: ["Good for you. {fact} How's it going so far?"]
  zh: ["真不错。{fact}学得怎么样了？"]
aside_wow:
  en: ["It's true. And there's more. {fact}", "Really. Here's another. {fact}"]
  zh: ["真的。还有呢，{fact}", "是真的。再告诉你一个：{fact}"]
aside_okay:
  en: ["Here's something else you might like. {fact}", "While we're on the subject: {fact}"]
  zh: ["顺便再说一个：{fact}", "说到这儿，{fact}"]
aside_ask_more:
  en: ["{fact}"]
  zh: ["{fact}"]
no_others:
  en: ["That's the only one I know of."]
  zh: ["我知道的就这一个。"]
nod:
  en: ["I see.", "Ah, right.", "Got it.", "Oh, okay.", "That makes sense.", "Ah, I see.", "Right.", "Interesting."]
  zh: ["原来如此。", "这样啊。", "明白了。", "哦，懂了。", "嗯，是这样。", "嗯嗯。", "有意思。"]
nod_glad:
  en: ["Oh, nice.", "Lovely.", "Glad to hear it.", "Oh, good.", "I like that.", "Very nice."]
  zh: ["真不错。", "挺好呀。", "那真好。", "不错嘛。", "听着就舒服。"]
nod_snag:
  en: ["Ah, that's a nuisance.", "There's always something.", "Oh, that's a pain.", "Tricky."]
  zh: ["这确实挺麻烦。", "哎，总有不顺的地方。", "是有点头疼。", "确实不容易。"]
nod_bare:
  en: ["Okay.", "Fair enough.", "All right.", "Right.", "Got it."]
  zh: ["嗯。", "好。", "行。", "明白。", "嗯嗯。"]
any_snag:
  en:
  - "Hm, that's not ideal. What do you make of it?"
  - "Ah, that's a shame. How much does it bother you?"
  - "That doesn't sound easy. Tell me a bit more."
  - "Oh dear. Where does that leave things?"
  - "I can see why that would bother you. What do you think you'll do?"
  - "That's a pity. Has it been like that for long?"
  - "Hm, I'm sorry. Is there a way round it?"
  - "Not what you'd have wanted, I imagine. Go on, I'm listening."
  zh:
  - "嗯，这确实不太好办。你自己怎么看？"
  - "唉，有点可惜。对你影响大吗？"
  - "这可不轻松，再跟我说说？"
  - "哎呀。那现在是什么情况？"
  - "换我也会在意。你打算怎么办？"
  - "是挺闹心的。这样有一阵子了吗？"
  - "真不巧。有什么办法能缓一缓吗？"
  - "想必不是你希望的样子。你说，我听着。"
thanks_in_trouble:
  en:
  - "You're welcome. I'm glad you told me, and there's no hurry to move on."
  - "Of course. Be gentle with yourself, and come back to it whenever you want."
  - "No thanks needed. I'm here if there's more you'd like to say."
  zh:
  - "不用谢，你愿意说出来就好，不着急。"
  - "应该的。照顾好自己，想说的时候随时说。"
  - "别客气。还有想说的，我都在。"
goodbye_in_trouble:
  en:
  - "Take good care of yourself. I hope the next few days are kind to you."
  - "Goodbye for now, and go gently. Come back whenever you want to talk."
  zh:
  - "好好照顾自己，希望接下来的日子能轻松一点。"
  - "先这样，别太为难自己。想聊的时候随时来。"
