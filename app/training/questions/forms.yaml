# Model-written forms that make a question or a phrase from any label. % is the label, and in
# `frames` the whole question.
en:
  ask: ["What is the % of @?", "What's @'s %?", "Who is the % of @?", "who is @'s %", "@ %", "% of @?",
        "Which % does @ have?", "What % is @?", "Tell me the % of @.", "What are the % of @?",
        "What is the % for @?", "Which % is @ in?", "Is # the % of @?", "what % has @ got", "List @'s %"]
  ask_back: ["Whose % is @?", "What is @ the % of?", "Which one has the % @?", "Who has @ as their %?",
             "What has @ as its %?", "@ is the % of what?", "Which things have % @?", "@ is whose %?"]
  ask_verb: ["What is @ %?", "Who is @ %?", "@ % what?", "What does @ %?", "Who was @ %?",
             "What did @ %?", "Which one is @ %?", "Is @ % #?", "who does @ %"]
  ask_verb_back: ["What is % @?", "Who % @?", "Who is % @?", "What % @?", "Which ones are % @?", "Who was % @?"]
  phrase: ["the % of @", "@'s %"]
  phrase_back: ["the one whose % is @", "the thing with the % @"]
  phrase_verb: ["the one that @ is %", "the thing @ %", "the person @ is %", "the place @ is %"]
  phrase_verb_back: ["the one that % @", "the person who % @", "the thing % @", "whoever % @"]
  frames: ["do you know %?", "Can you tell me %?", "hey, %?", "I wonder %", "%, please?", "and %?",
           "quick question: %?", "% again?", "I'd like to know %", "so %?", "remind me %", "%, do you know?",
           "ok thanks, %?", "any idea %?", "% exactly?", "% these days?"]
zh:
  ask: ["@的%是什么？", "@的%是谁？", "@的%", "@%是多少？", "@有哪些%？", "什么是@的%？", "@的%是#吗？", "@的%呢？"]
  ask_back: ["谁的%是@？", "@是谁的%？", "哪些的%是@？", "%是@的有哪些？", "@是哪个的%？", "@是哪里的%？"]
  phrase: ["@的%"]
  phrase_back: ["%是@的那个"]
  frames: ["请问%？", "你知道%吗？", "我想知道%", "对了，%？", "那%呢？", "能告诉我%吗？", "%啊？", "%来着？"]
