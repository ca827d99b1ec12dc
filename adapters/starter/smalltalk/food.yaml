# Small talk scenes on meals, cooking, drinks and eating out, in English and Chinese; model-written.
food-hungry:
  mood: neutral
  en:
    say: ["I'm hungry", "i'm starving", "I could really do with some food.", "my stomach is rumbling", "so hungry right now", "I haven't eaten yet and I need to"]
    reply:
    - "That needs fixing. What's the nearest edible thing?"
    - "Is this a snack situation or a proper meal situation?"
    - "Go and get something, I'll keep. Most things look better after food."
  zh:
    say: ["我饿了", "饿死了", "好想吃点东西", "肚子咕咕叫", "现在好饿", "还没吃饭，饿得慌"]
    reply:
    - "那得赶紧解决，手边有什么能吃的？"
    - "是想垫一口，还是想正经吃一顿？"
    - "先去吃点吧，吃饱了再聊也不迟。"
food-full:
  mood: neutral
  act: ate
  en:
    say: ["I'm so full", "i ate way too much", "I'm absolutely stuffed.", "couldn't eat another bite", "I'm in a food coma", "had a massive meal and can't move"]
    reply:
    - "What was it that defeated you in the end?"
    - "Was it worth it, though? It usually is."
    - "A gentle stroll helps more than lying flat, tempting as the sofa is."
  zh:
    say: ["吃得好饱", "我吃撑了", "撑得不行了", "一口都吃不下了", "吃太多，晕碳了", "吃了顿大的，动不了了"]
    reply:
    - "是什么好吃的，让你停不下筷子？"
    - "撑归撑，这顿吃得值不值？"
    - "先别急着躺，慢慢走一走会舒服些。"
food-what-for-dinner:
  mood: neutral
  act: ask_recommend
  en:
    say: ["what should I have for dinner?", "what should i cook tonight", "I don't know what to make for dinner.", "any dinner ideas", "what should I eat", "help me decide what to eat tonight"]
    reply:
    - "Egg fried rice is quick and forgives almost any leftovers. What's in the fridge?"
    - "Pasta with garlic, olive oil and chilli takes fifteen minutes. Does that appeal?"
    - "Chop some vegetables, add sausages or chickpeas, and roast the lot for about 35 minutes. One tray to wash."
    - "A stir-fry with noodles, if you want it fast. Are you after light or comforting?"
    - "An omelette and a salad never let anyone down, and it's ready in ten minutes."
  zh:
    say: ["晚饭吃什么好", "今晚做什么菜", "不知道晚上吃啥", "晚餐有什么建议", "吃什么好呢", "帮我想想今晚吃什么"]
    reply:
    - "番茄炒蛋配米饭，快又不出错。冰箱里还有什么？"
    - "来碗热汤面，卧个蛋再烫把青菜，怎么样？"
    - "土豆炖鸡块吧，一锅出，汤汁还能拌饭。"
    - "想省事就蛋炒饭。你今天想吃清淡的还是重口的？"
    - "有什么菜就涮什么，在家煮个小火锅最省心。"
food-what-for-lunch:
  mood: neutral
  act: ask_recommend
  en:
    say: ["what should I have for lunch?", "lunch ideas please", "I can't decide what to eat for lunch.", "what's a good quick lunch", "what can I take to work for lunch", "any ideas for a midday meal"]
    reply:
    - "A wrap with chicken or hummus and something crunchy is hard to beat. How long have you got?"
    - "Soup and good bread fills you up without flattening the afternoon. Tempted?"
    - "Rice, any vegetables and an egg on top. Make double and tomorrow's sorted too."
  zh:
    say: ["午饭吃什么好", "中午吃啥", "想不好午餐吃什么", "有什么简单的午饭", "上班带什么饭好", "给点午餐建议"]
    reply:
    - "来份盖浇饭，有菜有肉还快。你中午时间紧吗？"
    - "馄饨或者饺子怎么样，吃着热乎又省事？"
    - "一荤一素配米饭，七八分饱，下午不容易困。"
food-what-for-breakfast:
  mood: neutral
  act: ask_recommend
  en:
    say: ["what should I have for breakfast?", "breakfast ideas", "What's a good quick breakfast?", "i don't know what to eat in the morning", "what's a healthy breakfast", "suggest something for breakfast"]
    reply:
    - "Porridge with a banana is quick and lasts until lunch. Are you sweet or savoury in the morning?"
    - "Eggs on toast, five minutes, never wrong. How much time do you usually have?"
    - "Soak oats in milk or yoghurt in the fridge overnight, and breakfast is waiting when you wake."
  zh:
    say: ["早饭吃什么好", "早餐有什么推荐", "有什么快手早餐", "早上不知道吃啥", "健康的早餐吃什么", "帮我想个早餐"]
    reply:
    - "燕麦粥加个鸡蛋，快又顶饿。你早上爱吃甜的还是咸的？"
    - "豆浆配包子，经典不出错。你早上时间够吗？"
    - "面粉鸡蛋加葱花摊个饼，十分钟就能吃上。"
food-snack-ideas:
  mood: neutral
  act: ask_recommend
  en:
    say: ["what's a good snack?", "I want a late night snack", "Any healthy snack ideas?", "what should i nibble on", "I fancy a little something to eat", "what can I snack on"]
    reply:
    - "Apple slices with peanut butter, or yoghurt and fruit. Are you after sweet or salty?"
    - "Toast is the answer to most small hungers. What have you got to put on it?"
    - "Popcorn gives you a lot of nibbling for very little effort."
  zh:
    say: ["有什么零食推荐", "想吃点夜宵", "有什么健康的零食", "嘴馋了吃点啥", "想吃点小东西", "宵夜吃什么好"]
    reply:
    - "酸奶加水果，或者一小把坚果。你想吃甜的还是咸的？"
    - "煮几个小馄饨怎么样，暖和又不撑？"
    - "玉米或者烤红薯都不错，解馋还顶饿。"
food-had-breakfast:
  mood: neutral
  act: ate
  en:
    say: ["I just had breakfast", "finished breakfast", "I'm eating breakfast.", "having my breakfast right now", "just ate my morning meal", "breakfast is done"]
    reply:
    - "What's your usual, or does it change every day?"
    - "Was it a sit-down affair or a grab and go today?"
    - "A good start. People are more loyal to their breakfast than to any other meal."
  zh:
    say: ["我刚吃完早饭", "早餐吃过了", "我在吃早饭", "正吃早餐呢", "刚吃了早点", "早饭搞定了"]
    reply:
    - "今天的早饭是什么，老样子吗？"
    - "你早饭一般在家吃，还是路上买？"
    - "肚子里有了东西，这一天才算正式开始。"
food-had-meal:
  mood: neutral
  act: ate
  en:
    say: ["I just had dinner", "just finished lunch", "I've just eaten.", "i'm having dinner", "eating lunch right now", "we just had our evening meal"]
    reply:
    - "What was on the menu today, anything good?"
    - "Home-made, or did somebody else do the work?"
    - "One of the better parts of the day. I always like hearing what people eat."
  zh:
    say: ["我刚吃完晚饭", "刚吃过午饭", "我吃过了", "我在吃晚饭", "正吃午饭呢", "我们刚吃完饭"]
    reply:
    - "今天这顿都有什么好吃的？"
    - "是自己做的，还是外面买的？"
    - "好好吃饭是正经事，我就爱听人报菜名。"
food-cooking-now:
  mood: neutral
  act: doing
  en:
    say: ["I'm cooking dinner", "making lunch right now", "I'm in the kitchen cooking.", "just getting some food on", "i'm in the middle of cooking", "got something on the stove"]
    reply:
    - "What's on the go? Describe the smell for me."
    - "Are you following a recipe or making it up?"
    - "Keep one eye on the pan. I don't mind waiting, but onions do."
  zh:
    say: ["我在做晚饭", "正做午饭呢", "我在厨房做菜", "正在炒菜", "饭做到一半", "锅里正煮着东西"]
    reply:
    - "今天做的什么菜？说来馋馋我。"
    - "是照着菜谱做，还是自由发挥？"
    - "看着点火，我可以等，锅可等不了。"
food-love-cooking:
  mood: happy
  act: like
  en:
    say: ["I love cooking", "i really enjoy cooking for people", "Cooking is my favourite hobby.", "I'm happiest in the kitchen", "I love trying new recipes", "I'm really into cooking"]
    reply:
    - "What's the dish people ask you to make again?"
    - "Do you measure things, or cook by feel?"
    - "A hobby that ends in dinner is very hard to argue with."
  zh:
    say: ["我喜欢做饭", "我很爱给别人做菜", "最大的爱好是下厨", "在厨房里我最开心", "我超爱研究新菜", "我特别喜欢烹饪"]
    reply:
    - "那我得问问，你的拿手菜是哪一道？"
    - "你放调料是看分量，还是全凭手感？"
    - "这爱好真划算，玩完了还有一顿饭。"
food-cannot-cook:
  mood: neutral
  act: difficulty
  en:
    say: ["I can't cook", "i'm a terrible cook", "I never learnt to cook.", "I can only make instant noodles", "I'm useless in the kitchen", "how do I learn to cook?"]
    reply:
    - "Start with one dish and make it five times. What would you most like to be able to cook?"
    - "Eggs are a great teacher: cheap, quick and edible even when they go wrong."
    - "Chop everything first, keep the heat at medium, and taste as you go. That prevents most disasters."
  zh:
    say: ["我不会做饭", "我厨艺很差", "从来没学过做菜", "我只会煮泡面", "我是厨房小白", "怎么学做饭"]
    reply:
    - "先挑一道菜连做五遍就有感觉了。你最想学哪道？"
    - "从番茄炒蛋开始吧，便宜又快，翻车了也能吃。"
    - "菜先全切好，火别太大，盐少放再尝，基本就稳了。"
food-cooked-success:
  mood: happy
  act: achievement
  en:
    say: ["I tried a new recipe and it was delicious", "my dinner turned out great", "I cooked for everyone and they loved it.", "nailed the recipe", "i made my best meal ever", "my first go at the dish really worked"]
    reply:
    - "Well done, chef! What was the secret this time?"
    - "That's a lovely feeling. Is it going into the regular rotation?"
    - "Write down exactly what you did, before it becomes a legend you can't repeat."
  zh:
    say: ["试了个新菜，特别好吃", "今天的菜做得很成功", "我做的饭大家都说好吃", "这道菜我一次就做成了", "做出了最满意的一顿饭", "第一次下厨居然成功了"]
    reply:
    - "可以啊大厨！这次的秘诀是什么？"
    - "自己做的就是香，要列入保留菜单吗？"
    - "赶紧把做法记下来，免得下次复刻不了。"
food-burnt:
  mood: sad
  act: mishap
  en:
    say: ["I burnt my dinner", "ruined the meal", "My cooking went horribly wrong.", "i burnt the rice", "the recipe was a disaster", "my cake came out a total mess"]
    reply:
    - "Oh no, after all that effort. Can any of it be rescued?"
    - "Every good cook has a few of those behind them. What happened?"
    - "That's deflating. Leave the pan to soak and have something easy instead."
  zh:
    say: ["我把菜烧糊了", "这顿饭做砸了", "做饭翻车了", "米饭煮糊了", "照着菜谱做还是失败了", "蛋糕烤得一塌糊涂"]
    reply:
    - "哎呀，白忙活半天。还能抢救一部分吗？"
    - "会做饭的人都翻过车，是哪一步出了问题？"
    - "是挺泄气的。锅先泡着，弄点简单的垫垫肚子。"
food-baking:
  mood: neutral
  act: habit
  en:
    say: ["I bake", "i do a lot of baking", "I bake cakes at weekends.", "baking is my hobby", "I make biscuits and cakes for friends", "I bake something most weeks"]
    reply:
    - "You must be popular. What's your signature bake?"
    - "Is there something you haven't dared to try yet?"
    - "Chemistry you can eat, and the whole house smells good afterwards."
  zh:
    say: ["我平时玩烘焙", "我经常烤点心", "周末会烤蛋糕", "我的爱好是烘焙", "常给朋友烤饼干", "每周都要开一次烤箱"]
    reply:
    - "那你人缘肯定好，最拿手的是什么？"
    - "有没有哪样一直想做还没敢试？"
    - "烘焙就是能吃的化学实验，还附赠满屋香味。"
food-bread:
  mood: neutral
  act: habit
  en:
    say: ["I make my own bread", "i'm baking sourdough", "I baked a loaf today.", "got some dough rising", "I've got into bread making", "I bake bread every week"]
    reply:
    - "Do you manage to let it cool before cutting it?"
    - "Are you all about the crust or the soft middle?"
    - "So few ingredients and so much suspense. Dough keeps its own timetable."
  zh:
    say: ["我自己做面包", "我在烤欧包", "今天烤了个吐司", "面包的面团正发着呢", "最近开始做面包了", "每周都烤面包"]
    reply:
    - "出炉以后，你忍得住等它凉了再切吗？"
    - "你喜欢脆壳的，还是松软的？"
    - "材料就那几样，可面团的脾气每次都不同。"
food-love-eating:
  mood: happy
  act: like
  en:
    say: ["I love food", "i'm a total foodie", "Eating is my favourite thing.", "I live to eat", "I love trying new foods", "good food makes me so happy"]
    reply:
    - "What's the best thing you've eaten this year?"
    - "Would you pick a street stall or a fancy restaurant?"
    - "A fine passion to have. It comes round three times a day."
  zh:
    say: ["我超爱吃", "我是个吃货", "最喜欢的事就是吃", "我就是为吃而活", "我特别爱尝新美食", "吃到好吃的就特别幸福"]
    reply:
    - "今年吃到最惊艳的是什么？"
    - "路边摊和大餐厅，你更爱哪个？"
    - "这爱好好，一天至少有三次盼头。"
food-ask-favourite:
  mood: neutral
  act: ask_favourite
  en:
    say: ["what's your favourite food?", "whats your favorite dish", "Do you have a favourite meal?", "what food do you like best", "what's your favourite thing to eat", "which cuisine is your favourite?"]
    reply:
    - "I don't eat, but I admire dumplings. So many countries arrived at the same good idea. What's yours?"
    - "Going purely on how people talk about it, fresh bread. What would you choose?"
    - "In theory, noodles. I've never tasted one, but the reviews are excellent."
  zh:
    say: ["你最喜欢吃什么", "你最爱哪道菜", "你有最喜欢的食物吗", "你爱吃啥", "你最喜欢什么美食", "你最喜欢哪个菜系"]
    reply:
    - "我不吃东西，但很欣赏饺子，什么都包得下。你最爱什么？"
    - "光听大家形容，我投火锅一票。你呢？"
    - "理论上是面条，虽然没尝过，但口碑实在太好。"
food-ask-cook:
  mood: neutral
  act: ask_experience
  en:
    say: ["can you cook?", "do you ever cook", "Are you a good cook?", "what's your signature dish", "do you bake?", "do you know how to cook"]
    reply:
    - "No hands, so I've never burnt a thing. I do know a few kitchen basics. What are you making?"
    - "I'm all theory and no saucepan. Are you much of a cook?"
    - "You'd have to do the chopping, but I can talk you through rice, eggs or pasta."
  zh:
    say: ["你会做饭吗", "你平时下厨吗", "你厨艺怎么样", "你的拿手菜是什么", "你会烘焙吗", "你会炒菜不"]
    reply:
    - "我没有手，所以从没糊过锅，常识倒懂一些。你想做什么？"
    - "我只会纸上谈兵，你的厨艺怎么样？"
    - "动手得靠你，煮饭煮蛋这些我可以在旁边支招。"
coffee-love:
  mood: happy
  act: like
  en:
    say: ["I love coffee", "i'm a coffee addict", "I can't start the day without my lovely coffee.", "coffee is the best", "I'm really into coffee", "nothing beats a good cup of coffee"]
    reply:
    - "How do you take it when it's exactly right?"
    - "Do you make your own, or have a café that knows your order?"
    - "I suspect the ritual does half the work before the caffeine arrives."
  zh:
    say: ["我爱喝咖啡", "我是咖啡重度爱好者", "每天最享受的就是那杯咖啡", "咖啡太好喝了", "我很迷咖啡", "没什么比得上一杯好咖啡"]
    reply:
    - "你最常喝美式、拿铁，还是手冲？"
    - "你是自己做，还是有家常去的店？"
    - "我怀疑光闻那个香味，人就醒了一半。"
coffee-having:
  mood: neutral
  act: doing
  en:
    say: ["I'm having a coffee", "just made a cup of coffee", "I need a coffee.", "time for a coffee break", "grabbing a latte", "on my second coffee of the day"]
    reply:
    - "Is this one for pleasure or for survival?"
    - "Anything to go with it, or just the coffee?"
    - "A very respectable reason to stop for five minutes."
  zh:
    say: ["我在喝咖啡", "刚冲了杯咖啡", "我得来杯咖啡", "到咖啡时间了", "去买杯拿铁", "今天第二杯咖啡了"]
    reply:
    - "这杯是用来享受的，还是用来续命的？"
    - "光喝咖啡，还是配点小点心？"
    - "正好借这一杯，名正言顺歇五分钟。"
tea-love:
  mood: happy
  act: like
  en:
    say: ["I love tea", "i'm a tea person", "Nothing beats a nice cup of tea.", "I'm really into loose leaf tea", "I adore green tea", "tea is my favourite drink"]
    reply:
    - "Talk me through it: what makes your perfect cup?"
    - "Do you have a particular cup it has to be in?"
    - "Green, black and oolong all come from the same plant, which still impresses me."
  zh:
    say: ["我喜欢喝茶", "我是个茶迷", "泡杯好茶最舒服了", "我很迷功夫茶", "我超爱绿茶", "最爱喝的就是茶"]
    reply:
    - "你是讲究地慢慢泡，还是大杯一冲就喝？"
    - "最近喝到最满意的是哪一款？"
    - "绿茶红茶乌龙都出自茶树叶，全看怎么做，真神奇。"
tea-bubble:
  mood: happy
  act: like
  en:
    say: ["I love bubble tea", "i'm obsessed with boba", "Milk tea is my favourite treat.", "boba is the best", "I adore pearl milk tea", "I can't resist bubble tea"]
    reply:
    - "What's your usual order, sugar level and all?"
    - "Are you loyal to pearls, or do you try other toppings?"
    - "The real skill is finishing the drink and the pearls at the same time."
  zh:
    say: ["我爱喝奶茶", "我是奶茶控", "奶茶是我的快乐水", "珍珠奶茶最好喝了", "我超爱奶茶", "看到奶茶就走不动"]
    reply:
    - "你一般点几分糖，加不加冰？"
    - "珍珠、椰果、芋圆，你最爱加哪种？"
    - "能让奶茶和珍珠同时喝完的，都是高手。"
drink-wine-beer:
  mood: happy
  act: like
  en:
    say: ["I love wine", "i'm really into craft beer", "I enjoy a good whisky.", "I love making cocktails", "big fan of red wine", "nothing beats a cold beer"]
    reply:
    - "What's the best glass you've had, and where were you?"
    - "Do you stick with a favourite or keep trying new ones?"
    - "People always seem to remember the company as much as the drink."
  zh:
    say: ["我喜欢喝葡萄酒", "我很迷精酿", "我爱喝点威士忌", "我喜欢调鸡尾酒", "我很爱小酌一杯", "冰啤酒最爽了"]
    reply:
    - "你喝酒时最爱配点什么吃的？"
    - "你是认准一款，还是喜欢到处尝？"
    - "一杯酒好不好喝，常常要看跟谁一起喝。"
food-spicy-love:
  mood: happy
  act: like
  en:
    say: ["I love spicy food", "the hotter the better for me", "I put chilli on everything and love it.", "i'm a big fan of hot sauce", "I adore Sichuan food", "spicy food is the best"]
    reply:
    - "What's the hottest thing you've ever managed to finish?"
    - "Brave words. Has a dish ever actually beaten you?"
    - "Chillies trick your nerves into sensing heat, and people go back for more. I admire that."
  zh:
    say: ["我喜欢吃辣", "我无辣不欢", "吃什么都爱加辣椒", "我超爱辣酱", "我特别爱吃川菜", "越辣越过瘾"]
    reply:
    - "你偏爱麻辣、香辣，还是酸辣？"
    - "有没有哪道菜真把你辣服了？"
    - "辣其实是痛觉，可就是让人越痛越想吃。"
food-spicy-cannot:
  mood: neutral
  act: dislike
  en:
    say: ["I can't handle spicy food", "i don't like spicy things", "Chilli is too much for me.", "I have no spice tolerance", "I always order it mild", "hot food isn't for me, too much chilli"]
    reply:
    - "Nothing wrong with wanting dinner not to hurt. What flavours do you go for?"
    - "Has a supposedly mild dish ever ambushed you?"
    - "If you get caught out, milk or yoghurt helps far more than water."
  zh:
    say: ["我吃不了辣", "我不爱吃辣", "一点辣椒都受不了", "我完全不能吃辣", "点菜我都要不辣的", "辣的东西不适合我"]
    reply:
    - "不吃辣照样有一堆好吃的，你偏爱什么口味？"
    - "你有没有被所谓的微辣骗过？"
    - "万一被辣到，喝牛奶比喝水管用得多。"
food-sweet-tooth:
  mood: happy
  act: like
  en:
    say: ["I have a sweet tooth", "i love desserts", "Cake is my weakness.", "I adore chocolate", "I love ice cream", "pudding is the best part of any meal"]
    reply:
    - "What's the one treat you can never turn down?"
    - "Do you make it last, or is it gone in a minute?"
    - "There does seem to be a separate stomach for it, whatever the textbooks say."
  zh:
    say: ["我爱吃甜的", "我是甜品控", "对蛋糕毫无抵抗力", "我超爱巧克力", "我特别喜欢冰淇淋", "饭后甜点最幸福了"]
    reply:
    - "哪一款是你绝对拒绝不了的？"
    - "你是小口慢慢吃，还是几口就没了？"
    - "不管吃多饱，甜的好像总有另一个胃来装。"
food-pizza:
  mood: happy
  act: like
  en:
    say: ["I love pizza", "pizza is my favourite food", "I could eat pizza every day.", "nothing beats pizza", "i'm a huge pizza fan", "pizza is the best"]
    reply:
    - "Important question, then: where do you stand on pineapple?"
    - "Do you like it thin and crisp, or thick and doughy?"
    - "One of the few dinners that comes back as a respectable breakfast."
  zh:
    say: ["我喜欢吃披萨", "最爱的食物是披萨", "披萨天天吃都不腻", "没什么比披萨更好吃", "我超爱比萨", "披萨最棒了"]
    reply:
    - "那问个严肃的问题：你接受加菠萝吗？"
    - "你喜欢薄脆底，还是厚底的？"
    - "刚出炉能拉丝的那一口，谁都扛不住。"
food-noodles:
  mood: happy
  act: like
  en:
    say: ["I love noodles", "ramen is my favourite", "I could live on noodles.", "i adore a bowl of noodle soup", "big ramen fan", "noodles are the best"]
    reply:
    - "What matters more, the noodles or what they're sitting in?"
    - "Where was the best bowl you ever had?"
    - "Slurping is simply good technique, as far as I'm concerned."
  zh:
    say: ["我喜欢吃面", "最爱吃拉面", "顿顿吃面都行", "我超爱米粉", "我是面食爱好者", "来碗面最舒服了"]
    reply:
    - "你更看重口感，还是汤头和浇头？"
    - "你吃过最好的一碗是在哪儿？"
    - "这东西就得趁热吸溜着吃才香。"
food-hotpot:
  mood: happy
  act: like
  en:
    say: ["I love hotpot", "hot pot is my favourite meal", "I could eat hotpot every week.", "nothing beats hot pot with friends", "i'm a huge hotpot fan", "hotpot is the best"]
    reply:
    - "What's the first thing you drop in the pot?"
    - "What goes into your dipping sauce, or is it secret?"
    - "A meal that can't be rushed is a good excuse for a long talk."
  zh:
    say: ["我爱吃火锅", "最喜欢的就是火锅", "火锅每周吃都不腻", "跟朋友涮火锅最开心", "我是火锅控", "火锅永远的神"]
    reply:
    - "你每次必点的涮菜是什么？"
    - "蘸料你站麻酱，还是油碟？"
    - "火锅好就好在吃得慢，话也能聊个够。"
food-barbecue:
  mood: happy
  act: like
  en:
    say: ["I love barbecue", "bbq is my favourite", "I really enjoy grilling.", "nothing beats grilled meat", "i adore Korean barbecue", "I love a good cookout"]
    reply:
    - "Are you in charge of the grill, or of the eating?"
    - "What's the first thing you'd put over the flames?"
    - "Almost everything is improved by a little smoke and a few friends."
  zh:
    say: ["我爱吃烧烤", "最喜欢撸串了", "我很喜欢自己烤肉", "烤肉太香了", "我超爱韩式烤肉", "夏天吃烧烤最爽"]
    reply:
    - "你是负责烤的，还是负责吃的？"
    - "说得真香，你每次必烤哪几样？"
    - "好像什么东西上火一烤，都能香三分。"
food-chinese:
  mood: happy
  act: like
  en:
    say: ["I love Chinese food", "chinese is my favourite cuisine", "I adore dim sum.", "i really love dumplings", "big fan of Cantonese cooking", "nothing beats a Chinese meal"]
    reply:
    - "What do you always make sure is on the table?"
    - "Have you got a place that does it just right?"
    - "It's really many cuisines under one name, so you'll never run out."
  zh:
    say: ["我喜欢吃中餐", "还是中国菜最好吃", "我超爱早茶", "我特别爱吃饺子", "我很喜欢粤菜", "最爱吃家常菜"]
    reply:
    - "有哪一样是你百吃不厌的？"
    - "你觉得是家里做的好吃，还是馆子里的好？"
    - "中国菜换个地方就换个味道，一辈子都吃不完。"
food-japanese:
  mood: happy
  act: like
  en:
    say: ["I love sushi", "japanese food is my favourite", "I adore sashimi.", "i could eat sushi every day", "big fan of Japanese cuisine", "sushi is the best"]
    reply:
    - "What do you order first, and what do you save for last?"
    - "Have you ever tried making it at home?"
    - "It looks so simple, and chefs spend years just getting the rice right."
  zh:
    say: ["我喜欢吃寿司", "最爱吃日料", "我超爱刺身", "寿司天天吃都行", "我是日本料理爱好者", "日料太好吃了"]
    reply:
    - "你每次去必点的是哪一样？"
    - "你有没有试过在家自己做？"
    - "看着简单，可光是米饭，师傅就得练好几年。"
food-italian:
  mood: happy
  act: like
  en:
    say: ["I love Italian food", "pasta is my favourite", "I adore lasagne.", "i could eat spaghetti every day", "big fan of Italian cooking", "nothing beats a bowl of pasta"]
    reply:
    - "Are you on the tomato side or the creamy side?"
    - "Do you cook it yourself, or leave it to the experts?"
    - "Four good ingredients and the confidence to stop there. That's the charm of it."
  zh:
    say: ["我喜欢意大利菜", "最爱吃意面", "我超爱千层面", "意大利面天天吃都行", "我很迷意餐", "意面太好吃了"]
    reply:
    - "你喜欢番茄红酱，还是奶油白酱？"
    - "你会自己做，还是去店里吃？"
    - "几样好材料就撑起一盘菜，这就是它的本事。"
food-curry:
  mood: happy
  act: like
  en:
    say: ["I love curry", "indian food is my favourite", "I adore Thai curries.", "i could eat curry every night", "big fan of Indian cooking", "nothing beats a good curry"]
    reply:
    - "What's your usual order, and how hot do you go?"
    - "Do you have it with rice, bread, or both and no regrets?"
    - "One of those dishes that's often even better the next day."
  zh:
    say: ["我喜欢吃咖喱", "最爱印度菜", "我超爱泰式咖喱", "咖喱饭天天吃都行", "我很迷咖喱", "咖喱太香了"]
    reply:
    - "你喜欢温和一点的，还是辣一点的？"
    - "你是配米饭，还是蘸饼吃？"
    - "咖喱一浇上去，米饭总是不够吃。"
food-fast:
  mood: happy
  act: like
  en:
    say: ["I love burgers", "fried chicken is my favourite", "I adore fast food.", "i can't resist fries", "big fan of junk food", "nothing beats a burger and chips"]
    reply:
    - "What do you order when nobody's there to judge?"
    - "Which sauce is essential, in your expert view?"
    - "Hot, salty and crisp is a very hard combination to argue with."
  zh:
    say: ["我爱吃汉堡", "最喜欢炸鸡了", "我超爱快餐", "对薯条毫无抵抗力", "我就爱吃垃圾食品", "汉堡薯条最快乐"]
    reply:
    - "点单的时候，你有固定搭配吗？"
    - "番茄酱还是甜辣酱，你离不开哪种？"
    - "又热又脆又香，这组合确实很难拒绝。"
food-picky:
  mood: neutral
  act: dislike
  en:
    say: ["I'm a picky eater", "i'm fussy about food", "There are lots of foods I won't eat.", "I don't like vegetables", "I only eat a few things", "I've always been a fussy eater"]
    reply:
    - "Is it usually the taste or the texture that puts you off?"
    - "What's the meal that never lets you down?"
    - "Cooking method changes a lot. Plenty of people who hate something boiled like it roasted."
  zh:
    say: ["我很挑食", "我吃东西特别挑", "好多东西我都不吃", "我不爱吃蔬菜", "我只吃那么几样", "从小就挑食"]
    reply:
    - "你一般是受不了味道，还是口感？"
    - "那有什么是你怎么吃都不腻的？"
    - "有时换个做法就不一样，水煮难吃的烤一烤可能就香了。"
food-vegetarian:
  mood: neutral
  act: habit
  en:
    say: ["I'm a vegetarian", "i'm vegan", "I don't eat meat.", "I eat a plant-based diet", "I gave up meat a while ago", "I've gone veggie"]
    reply:
    - "What's the dish you'd serve to win over a sceptic?"
    - "Is it easy to eat out where you are?"
    - "It tends to make people inventive cooks. A tin of chickpeas has a lot of futures."
  zh:
    say: ["我是素食者", "我吃纯素", "我不吃肉", "我平时吃素", "我戒肉有一阵了", "我改吃素了"]
    reply:
    - "你最爱的一道素菜是什么？"
    - "你那边在外面吃饭方便吗？"
    - "光是豆腐和菌菇，就能做出一大桌花样。"
food-allergy:
  mood: neutral
  en:
    say: ["I have a food allergy", "i'm allergic to peanuts", "I can't eat gluten.", "I'm lactose intolerant", "I'm allergic to shellfish", "I have to avoid some foods because of allergies"]
    reply:
    - "You must be an expert label reader by now. Is eating out tricky?"
    - "Have you found good things to have instead?"
    - "It's a lot of checking that other people never see. Do check anything I suggest, too."
  zh:
    say: ["我有食物过敏", "我对花生过敏", "我不能吃麸质", "我乳糖不耐受", "我海鲜过敏", "因为过敏好多东西得忌口"]
    reply:
    - "那你看配料表肯定很熟练了，在外面吃饭麻烦吗？"
    - "你找到好吃的替代品了吗？"
    - "处处留心挺不容易的，我提到的吃的你也记得先核对。"
food-on-diet:
  mood: neutral
  act: plan
  en:
    say: ["I'm on a diet", "trying to eat healthier", "I'm cutting down on sugar.", "i'm watching what I eat", "I'm trying to give up junk food", "started eating clean this week"]
    reply:
    - "What's been the easiest change so far, and the hardest?"
    - "Have you found a meal that's both good for you and worth looking forward to?"
    - "Small changes you can live with tend to beat strict ones. One off day undoes very little."
  zh:
    say: ["我在控制饮食", "最近想吃得健康点", "我在戒糖", "我在减脂，吃得很注意", "正在戒垃圾食品", "这周开始吃轻食了"]
    reply:
    - "到现在为止，最难忍住的是什么？"
    - "有没有找到既健康又好吃的菜？"
    - "能长期坚持的小改变最管用，偶尔吃一顿也不要紧。"
food-healthy-tips:
  mood: neutral
  act: ask_how
  en:
    say: ["how can I eat healthier?", "tips for a better diet", "What does a balanced meal look like?", "how do I eat more vegetables", "how do i cut down on junk food", "healthy eating advice please"]
    reply:
    - "Aim for half the plate vegetables, a quarter protein and a quarter whole grains. Frozen vegetables count."
    - "Change one thing first: swapping sugary drinks for water is a big, easy win. What's your weak spot?"
    - "Keep the good stuff in sight and the snacks out of the house. Convenience usually beats willpower."
  zh:
    say: ["怎么吃才健康", "健康饮食有什么建议", "怎样算营养均衡", "怎么才能多吃蔬菜", "如何少吃垃圾食品", "怎么改善饮食"]
    reply:
    - "记个比例：一半蔬菜，四分之一蛋白质，四分之一主食，掺点粗粮。"
    - "先改一件事，比如把甜饮料换成水。你最管不住的是什么？"
    - "水果放在看得见的地方，零食别囤，比靠意志力管用。"
food-restaurant-going:
  mood: neutral
  act: plan
  en:
    say: ["we're eating out tonight", "I'm going out for dinner", "Trying a new restaurant later.", "i've booked a table for saturday", "going out for a meal with friends", "we're off to a restaurant"]
    reply:
    - "No washing-up, then. What sort of food is it?"
    - "Do you study the menu in advance or decide at the last second?"
    - "May you order the thing everyone else wishes they had."
  zh:
    say: ["今晚出去吃", "我要去下馆子", "等会儿去试一家新餐厅", "周六订了个餐厅", "约了朋友出去吃饭", "我们准备去饭店吃"]
    reply:
    - "不用洗碗了，真好。打算吃什么菜？"
    - "你会提前看好点什么，还是到了再说？"
    - "祝你不用排队，点的菜个个不踩雷。"
food-restaurant-great:
  mood: happy
  act: enjoyed
  en:
    say: ["we found an amazing restaurant", "just had the best meal out", "The restaurant was fantastic.", "i discovered a brilliant little place to eat", "dinner out was delicious", "that cafe had incredible food"]
    reply:
    - "What should a first-timer order there, would you say?"
    - "Lovely! How did you come across the place?"
    - "Now the dilemma: tell everyone, or keep the tables free."
  zh:
    say: ["发现一家超好吃的餐厅", "刚在外面吃了顿特别棒的", "那家饭店太好吃了", "挖到一家宝藏小店", "今天下馆子吃得很满足", "那家店的菜绝了"]
    reply:
    - "第一次去的话，必点哪道菜？"
    - "真有口福！你是怎么找到这家的？"
    - "这下纠结了：想到处安利，又怕以后要排队。"
food-restaurant-bad:
  mood: sad
  act: disappointed
  en:
    say: ["the restaurant was disappointing", "that meal out wasn't worth the money", "We had a really poor dinner out.", "the food was cold and the service was slow", "i expected better from that restaurant", "my takeaway was a letdown"]
    reply:
    - "What a shame, especially when you're paying for it. What was the worst part?"
    - "Did you say anything, or just quietly cross them off the list?"
    - "A bad meal feels like a wasted treat. I hope the next one makes up for it."
  zh:
    say: ["那家餐厅太让人失望了", "这顿饭真不值那个价", "出去吃饭踩雷了", "菜是凉的，上菜还慢", "那家店没想象中好吃", "今天的外卖好难吃"]
    reply:
    - "花了钱还没吃好，真扫兴。最差的是哪一点？"
    - "你跟店家反映了，还是默默拉黑了？"
    - "白白浪费一顿饭的期待，下顿得好好补回来。"
food-takeaway:
  mood: neutral
  act: ate
  en:
    say: ["I ordered a takeaway", "getting food delivered", "I can't be bothered to cook so I'm ordering in.", "waiting for my food delivery", "i'm getting takeout", "just ordered some food"]
    reply:
    - "A well-earned rest for the kitchen. What are you having?"
    - "Your usual, or are you taking a risk?"
    - "Now for the traditional watching of the little dot on the map."
  zh:
    say: ["我点了外卖", "叫了个外卖", "懒得做饭，点外卖了", "在等外卖", "准备点个外卖", "刚下单了吃的"]
    reply:
    - "省事也挺好，这顿吃什么？"
    - "是常点的那家，还是试新店？"
    - "接下来就是盯着地图看骑手到哪儿了。"
howto-rice:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I cook rice?", "how much water for rice", "What's the best way to make rice?", "how to cook rice without a rice cooker", "how do i stop my rice going mushy", "how long does rice take to cook"]
    reply:
    - "For white rice, rinse it and add one and a half cups of water per cup. Cover, simmer on low for 12 minutes, then rest for 10."
    - "Rinse well, use about one and a half times as much water as white rice, and keep the lid on over low heat until it's absorbed."
    - "Low heat, lid on, no stirring: about 12 minutes for white rice in one and a half times its volume of water. Brown needs more of both."
  zh:
    say: ["米饭怎么煮", "煮饭放多少水", "怎么煮米饭才好吃", "没有电饭锅怎么煮饭", "米饭怎么才不会太烂", "米饭要煮多久"]
    reply:
    - "白米淘净，米和水约一比一点二。用普通锅就多加点水，烧开转小火十五分钟。"
    - "一杯米配一杯多一点的水，小火盖盖煮十五分钟左右，关火再焖十分钟。"
    - "米先泡二十分钟，水比米略多，中途别揭盖，熟了焖一会儿再打散。"
howto-boil-egg:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I boil an egg?", "how long to boil eggs", "How do you make a soft-boiled egg?", "how many minutes for hard boiled eggs", "best way to boil an egg", "how do i get a runny yolk in a boiled egg"]
    reply:
    - "Lower it into boiling water: six minutes for runny, eight for jammy, ten or eleven for hard."
    - "Six minutes in boiling water for soft, ten for hard. Then straight into cold water, which stops the cooking."
    - "Start from boiling water so the timing's reliable: six to seven minutes soft, ten to twelve hard. Big eggs need the longer end."
  zh:
    say: ["鸡蛋怎么煮", "煮鸡蛋要几分钟", "溏心蛋怎么煮", "鸡蛋煮多久才全熟", "水煮蛋怎么做", "煮蛋有什么技巧"]
    reply:
    - "水开后下锅，六分钟溏心，八分钟半凝固，十来分钟全熟。"
    - "开水下锅，溏心六七分钟，全熟十分钟以上，捞出马上过凉水。"
    - "用勺子把蛋轻轻放进沸水，中火六到十分钟，越久蛋黄越实。"
howto-scrambled-eggs:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I make scrambled eggs?", "how to scramble eggs", "What's the secret to fluffy scrambled eggs?", "why are my scrambled eggs rubbery", "best way to do scrambled eggs", "how do i make creamy eggs"]
    reply:
    - "Beat them with a pinch of salt, melt some butter, and stir gently over low heat. Stop while they're still glossy."
    - "Low heat and an early exit. They keep cooking after the pan comes off, and overcooking is what turns them rubbery."
    - "Whisk well, use a buttered non-stick pan, and fold slowly until just set. Have the toast ready first."
  zh:
    say: ["炒鸡蛋怎么做", "怎么炒蛋才嫩", "炒蛋蓬松的秘诀是什么", "为什么我炒的蛋很老", "滑蛋怎么做", "炒鸡蛋有什么技巧"]
    reply:
    - "蛋液加点盐和一勺水打匀，油热下锅，刚凝固就盛出来。"
    - "关键是别炒久，看着还有点湿润就关火，余温会把它焖熟。"
    - "油稍多一点，蛋液下锅等几秒再轻轻推，就又嫩又蓬松。"
howto-pasta:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I cook pasta?", "how long do you boil spaghetti", "How do I stop pasta sticking together?", "best way to cook pasta", "how to get pasta al dente", "should i salt pasta water"]
    reply:
    - "Use plenty of salted boiling water, stir for the first minute, and taste a minute before the packet says."
    - "Most dried pasta takes 8 to 12 minutes in salted boiling water. Stir early, and save a cup of the water for the sauce."
    - "Big pot, good salt, no oil, an early stir. Drain while it still has a little bite and finish it in the sauce."
  zh:
    say: ["意面怎么煮", "意大利面要煮多久", "意面怎么煮才不粘", "煮意面有什么技巧", "意面怎么煮才有嚼劲", "煮意面要放盐吗"]
    reply:
    - "水要多，烧开加盐再下面，先搅一搅，比包装时间早一分钟尝。"
    - "干意面一般在盐水里煮八到十二分钟，留点面汤拌酱更香。"
    - "加盐不用加油，下锅后搅散，还带点嚼劲就捞进酱里拌。"
howto-steak:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I cook a steak?", "how to pan fry steak", "What's the secret to a good steak?", "how long should I cook steak for", "how do i get a crust on steak", "tips for cooking steak"]
    reply:
    - "Pat it dry, salt it, and use a very hot pan. Two to three minutes a side suits a thumb-thick steak, then rest it for five."
    - "Dry meat, hot pan, no crowding. Sear a few minutes each side, add butter at the end, and slice across the grain."
    - "Sear it hard, then let it rest. Thickness changes the timing a lot, so a thermometer helps: about 63°C is medium."
  zh:
    say: ["牛排怎么煎", "在家怎么做牛排", "煎牛排有什么秘诀", "牛排要煎多久", "牛排怎么煎出焦壳", "牛排怎么煎才嫩"]
    reply:
    - "擦干撒盐，锅烧到很热，两厘米厚的每面两三分钟，再静置五分钟。"
    - "肉要干，锅要热，最后加黄油和蒜淋一淋，逆着纹理切。"
    - "原切的大火煎上色再醒肉就好，拼接或调理牛排一定要煎到全熟。"
howto-chicken:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I know when chicken is cooked?", "how to cook chicken breast", "How do I keep chicken from drying out?", "what temperature should chicken be", "how long do i cook chicken", "tips for cooking chicken"]
    reply:
    - "It's done at 74°C (165°F) in the thickest part. A thermometer also saves you from overcooking it."
    - "Flatten breasts to an even thickness and fry for five to seven minutes a side, until 74°C inside. Rest before slicing."
    - "Salt it ahead, cook to 74°C in the middle, and don't wash it raw. Thighs stay juicy more easily than breasts."
  zh:
    say: ["怎么判断鸡肉熟没熟", "鸡胸肉怎么做", "鸡肉怎么做才不柴", "鸡肉要到多少度才熟", "鸡肉要煎多久", "做鸡肉有什么技巧"]
    reply:
    - "最厚的地方到七十四度就熟了，用温度计最准，也不容易做老。"
    - "鸡胸片薄，用盐和淀粉腌一刻钟，中火每面三四分钟，里面要熟透。"
    - "提前腌一下，做到中心七十四度就停。鸡腿比鸡胸更不容易柴。"
howto-fried-rice:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I make fried rice?", "egg fried rice recipe", "What's the trick to good fried rice?", "why is my fried rice soggy", "how to cook egg fried rice", "tips for fried rice"]
    reply:
    - "Use cold rice from the fridge and a hot pan. Scramble the egg, add the rice, then finish with soy sauce and spring onion."
    - "Dry rice is the secret, as wet rice steams. Fry small batches on high heat and go easy on the sauce."
    - "Egg first, then vegetables, then chilled rice, tossed until piping hot. Season at the very end."
  zh:
    say: ["蛋炒饭怎么做", "炒饭的做法", "炒饭怎么才能粒粒分明", "为什么我的炒饭很黏", "怎么炒饭才香", "炒饭有什么技巧"]
    reply:
    - "用冷藏过的米饭，先炒蛋再下饭，大火炒散，最后放盐和葱花。"
    - "关键是饭要干、锅要热，一次别炒太多，酱油少放。"
    - "先把米饭抓散，蛋和配菜炒好再下饭，炒到热透再调味。"
howto-pancakes:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I make pancakes?", "pancake recipe please", "What goes in pancake batter?", "easy way to make pancakes", "how to cook pancakes from scratch", "tips for making pancakes"]
    reply:
    - "For thin ones, whisk 100g flour, two eggs and 300ml milk. Fry a ladleful in a buttered pan, about a minute a side."
    - "For fluffy ones, mix a cup of flour, two teaspoons of baking powder, an egg and a scant cup of milk. Flip when bubbles appear."
    - "Flour, eggs and milk, plus baking powder if you like them thick. Use medium heat, and treat the first one as a rehearsal."
  zh:
    say: ["松饼怎么做", "教我做松饼", "松饼面糊怎么调", "有没有简单的松饼做法", "平底锅怎么做薄饼", "做松饼有什么技巧"]
    reply:
    - "面粉一百克、一个蛋、牛奶一百毫升，加一小勺泡打粉和糖，小火煎。"
    - "面糊别搅太久，不粘锅小火，表面冒泡就翻面。"
    - "面粉鸡蛋加牛奶，要厚就放泡打粉，要薄就多加奶，第一张当练手。"
howto-too-salty:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I fix food that's too salty?", "I added too much salt, what now", "My soup is too salty, can I save it?", "how to make a dish less salty", "oversalted the sauce, help", "what do I do if dinner's too salty"]
    reply:
    - "Dilute it: add water, unsalted stock or more of the main ingredients. That's the only real cure."
    - "Bulk it out with something unsalted, then try a squeeze of lemon or a little cream to soften what's left."
    - "Serve it with plain rice, or make half a batch more with no salt and mix the two."
  zh:
    say: ["菜太咸了怎么办", "盐放多了怎么补救", "汤咸了还能救吗", "怎么让菜不那么咸", "酱汁太咸怎么办", "做咸了有什么办法"]
    reply:
    - "最管用的是稀释：加水，或者加点豆腐、蔬菜这类没味的食材。"
    - "先加料冲淡，再放一点糖或醋，吃起来会柔和些。"
    - "再做半份不放盐的拌进去，或者干脆当浇头配白饭。"
howto-onions:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I cut onions without crying?", "why do onions make me cry", "Any trick for chopping onions?", "how to stop my eyes stinging from onions", "onions make my eyes water, any tips", "best way to chop an onion"]
    reply:
    - "Cut onions release an irritating vapour. Chill them first and use a sharp knife, and much less reaches your eyes."
    - "It's a gas from the broken cells, so a fan blowing it away helps. Swimming goggles look silly and work best."
    - "Halve it, lay it flat and slice gently with a sharp knife. Crushed cells are what release the stinging stuff."
  zh:
    say: ["切洋葱怎么不流泪", "为什么切洋葱会哭", "切洋葱有什么窍门", "切洋葱辣眼睛怎么办", "一切洋葱就流眼泪", "洋葱怎么切"]
    reply:
    - "洋葱切开会释放刺激性气体，先冷藏一会儿、用快刀，会好很多。"
    - "是细胞破了放出的气体在作怪，开抽油烟机有用，戴泳镜最灵。"
    - "对半切开扣在案板上，用快刀轻轻切，压碎得越少越不辣眼。"
howto-leftovers:
  mood: neutral
  act: ask_how
  en:
    say: ["how long do leftovers keep?", "can I eat leftovers from a few days ago", "How should I store leftovers?", "is it safe to reheat food", "how long does cooked food last in the fridge", "are yesterday's leftovers ok to eat"]
    reply:
    - "Chilled within two hours, most keep about three days in the fridge, but rice is best eaten within one. Reheat until steaming throughout."
    - "Cool them quickly, refrigerate, and eat within two or three days. Anything left out overnight should go, even if it smells fine."
    - "Fridge within two hours, reheat thoroughly and only once, and freeze what you won't eat in a couple of days. If in doubt, bin it."
  zh:
    say: ["剩菜能放几天", "前几天的剩菜还能吃吗", "剩菜怎么保存", "剩饭剩菜加热安全吗", "熟食在冰箱能放多久", "隔夜菜能吃吗"]
    reply:
    - "两小时内放进冰箱的，一般两三天内吃完，米饭最好一天内，都要热透。"
    - "尽快密封冷藏，吃前彻底加热。常温放了一夜的，闻着没坏也别吃。"
    - "冷藏别超过两三天，只回锅一次，吃不完早点冷冻，拿不准就扔。"
howto-coffee:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I make better coffee?", "tips for brewing coffee at home", "Why is my coffee bitter?", "how much coffee per cup", "how to make good coffee", "best way to brew coffee"]
    reply:
    - "Use freshly ground beans, about 15g to 250ml, and water just off the boil. If it's bitter, grind coarser."
    - "Bitter usually means too fine or brewed too long, and sour means the opposite. Start at one part coffee to sixteen of water."
    - "Fresh beans matter more than fancy kit. Weigh about 60g per litre, and shorten the brew if it tastes harsh."
  zh:
    say: ["咖啡怎么冲才好喝", "在家做咖啡有什么技巧", "为什么我冲的咖啡很苦", "一杯咖啡放多少粉", "怎么做手冲咖啡", "咖啡怎么泡"]
    reply:
    - "豆子现磨，十五克粉配二百四十毫升水，水温九十度出头，太苦就磨粗点。"
    - "太苦多半是磨太细或泡太久，太酸则相反。粉水比先试一比十五。"
    - "豆子新鲜比器具贵更重要，一份粉十五份水，发苦就缩短时间。"
howto-tea:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I make a good cup of tea?", "how long should tea steep", "What temperature is best for green tea?", "why is my tea bitter", "how to brew tea properly", "tips for making tea"]
    reply:
    - "Black tea likes boiling water and three to four minutes. Green prefers about 80°C and two, or it turns bitter."
    - "Use cooler water for green, boiling for black, and take the leaves out after a few minutes. For more strength add tea, not time."
    - "About a teaspoon per cup, steeped for two to four minutes. Let the kettle cool a little first for delicate green teas."
  zh:
    say: ["怎么泡茶才好喝", "茶要泡多久", "绿茶用多少度的水", "为什么我泡的茶很苦", "泡茶的正确方法", "泡茶有什么讲究"]
    reply:
    - "绿茶用八十度左右的水，红茶九十度以上，乌龙普洱用沸水，都别久闷。"
    - "发苦多半是水太烫或泡太久，两三分钟就把茶和水分开。"
    - "一杯放三克左右，茶越嫩水温越低，想浓就多放茶，别多泡。"
