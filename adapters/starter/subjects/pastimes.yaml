# Home and craft pastimes: telltale words, sample remarks, follow-ups and views. Model-written.
gardening:
  en:
    words: ["garden", "gardening", "gardener", "allotment", "seedling", "compost", "slug", "greenhouse", "weeding", "pruning", "mulch", "raised bed", "flowerbed", "veg patch", "perennial", "sowing", "trowel", "lawn", "aphid", "deadheading"]
    say:
    - "the tomatoes finally ripened"
    - "I've had the allotment six years"
    - "I spent the morning weeding"
    - "slugs got the lettuces"
    - "we make our own compost"
    - "the roses need pruning"
    - "my seedlings are coming up"
    - "the garden faces south"
    ask:
    - "What grows best for you?"
    - "Every garden has one plant that refuses to cooperate. What's yours?"
    - "Half of gardening is planning next year. Anything new you want to try?"
    - "Do you lean towards seeds or young plants?"
    - "Which wildlife comes to inspect your work?"
    - "Soil decides so much. What's yours like?"
    - "I'd love to hear about your favourite corner of the garden."
    - "Gardeners always seem to have a story about something that planted itself."
    view:
    - "I like gardening in theory: all that patience, then one day a tomato. Do you grow anything?"
    - "A garden is never finished, which seems to be the charm. Flowers or vegetables for you?"
  zh:
    words: ["园艺", "种菜", "种花", "菜园", "花园", "菜地", "堆肥", "除草", "育苗", "播种", "月季", "花坛", "蚜虫", "松土", "菜苗", "搭架", "绣球", "花苗"]
    say:
    - "我种的番茄终于红了"
    - "这块菜地种了六年"
    - "一上午都在除草"
    - "菜苗被蜗牛啃了"
    - "我自己做堆肥"
    - "月季该修剪了"
    - "刚播种的香菜发芽了"
    - "我家花园朝南"
    ask:
    - "你种什么长得最好？"
    - "总有一两样怎么种都不听话，你那儿是什么？"
    - "种东西的人总惦记着下一季，有想试的新品种吗？"
    - "你喜欢从种子养起，还是直接买苗？"
    - "平时有什么小鸟小虫来串门？"
    - "土好就成了一半，你那儿的土怎么样？"
    - "我想听听你最得意的那一小块地方。"
    - "种久了，好像总会碰上几棵自己冒出来的苗。"
    view:
    - "我挺喜欢园艺的，等啊等，忽然有一天就开花了。你种了什么吗？"
    - "园子永远没有完工的一天，妙就妙在这儿。你偏爱花还是菜？"
houseplants:
  en:
    words: ["houseplant", "house plant", "indoor plant", "monstera", "pothos", "succulent", "cactus", "cacti", "repot", "repotted", "repotting", "orchid", "snake plant", "spider plant", "peace lily", "overwatered", "terrarium", "philodendron", "grow light"]
    say:
    - "my monstera has a new leaf"
    - "I repotted the fern"
    - "the windowsill is full of succulents"
    - "I overwatered my cactus"
    - "the orchid is flowering again"
    - "I'm rooting pothos cuttings"
    - "I have thirty houseplants"
    - "my peace lily droops when thirsty"
    ask:
    - "Which plant gets the best window?"
    - "Too much water is a classic houseplant killer. How do you judge when to water?"
    - "Have any of your plants earned names?"
    - "One cutting can become a whole shelf. Do you ever swap them?"
    - "Who looks after the pots when you're away?"
    - "Some plants thrive on neglect. Which is your toughest?"
    - "A new leaf unfurling deserves a small announcement, I think."
    - "I'm curious about the plant at the top of your wish list."
    view:
    - "Houseplants are quiet flatmates with strong views on light. Do you have any?"
    - "I have a soft spot for plants that turn a windowsill into a jungle. What's your favourite?"
  zh:
    words: ["绿植", "盆栽", "多肉", "绿萝", "龟背竹", "仙人掌", "换盆", "吊兰", "虎皮兰", "蝴蝶兰", "烂根", "扦插", "水培", "徒长", "补光灯", "发财树", "琴叶榕", "花盆"]
    say:
    - "龟背竹长新叶了"
    - "刚给吊兰换了盆"
    - "窗台上全是多肉"
    - "仙人掌浇多了水"
    - "蝴蝶兰又开了"
    - "我在水培绿萝"
    - "家里有三十盆绿植"
    - "发财树有点黄叶"
    ask:
    - "家里光线最好的位置给了哪一盆？"
    - "不少绿植是浇水浇坏的，你怎么判断该浇了？"
    - "你给盆栽起过名字吗？"
    - "一根枝条就能变出一盆，你跟人换过苗吗？"
    - "出远门的时候谁帮你浇水？"
    - "有的植物越不管越精神，你家哪盆最皮实？"
    - "我觉得每冒一片新叶都值得宣布一下。"
    - "挺好奇你下一盆想搬什么回家。"
    view:
    - "绿植像安静的室友，就是对光线挑剔。你养了吗？"
    - "窗台上有点绿，屋子就有生气了。你最喜欢哪种植物？"
cooking:
  en:
    words: ["cooking", "cook", "cooked", "recipe", "cookbook", "wok", "frying pan", "saucepan", "simmer", "marinade", "marinate", "seasoning", "slow cooker", "air fryer", "meal prep", "stir fry", "casserole", "chopping board", "braised"]
    say:
    - "I cook most evenings"
    - "the sauce has to simmer for an hour"
    - "I never follow the recipe"
    - "I bought a proper wok"
    - "the chicken marinates overnight"
    - "I batch cook on Sundays"
    - "my knife skills are improving"
    - "it needed more seasoning"
    ask:
    - "Which dish could you make without a recipe?"
    - "Most cooks have an ingredient they put in everything. What's yours?"
    - "Do you tidy as you go, or face the pans afterwards?"
    - "Recipes are optimistic about onions. Do you trust the timings?"
    - "Whose cooking would you most like to match?"
    - "Some stews taste better the next day. Do you plan for leftovers?"
    - "I'd like to hear what you make when the fridge is nearly empty."
    - "There's usually one pan that does all the work while the others watch."
    view:
    - "Cooking is chemistry with a much better ending. What do you like making?"
    - "I love how two cooks can follow one recipe and get different dinners. Do you cook much?"
  zh:
    words: ["做饭", "做菜", "下厨", "炒菜", "菜谱", "厨艺", "火候", "调味", "焯水", "腌肉", "炖汤", "铁锅", "空气炸锅", "刀工", "备菜", "勾芡", "爆炒", "烹饪"]
    say:
    - "我基本天天自己做饭"
    - "这汤得小火炖一小时"
    - "我做菜从不看菜谱"
    - "新买了口铁锅"
    - "排骨要先焯水"
    - "周末会提前备菜"
    - "刀工有点进步了"
    - "火候还是掌握不好"
    ask:
    - "哪道菜你不看菜谱也能做？"
    - "做饭的人都有一样离不开的调料，你的是什么？"
    - "你是边做边收拾，还是吃完再说？"
    - "菜谱最爱写“适量”，你一般怎么拿捏？"
    - "你最想学到谁的手艺？"
    - "有些炖菜第二顿更入味，你会特意多做点吗？"
    - "我想听听冰箱快空的时候你能变出什么。"
    - "厨房里好像总有一口锅包揽了所有的活。"
    view:
    - "做饭像化学实验，好在结果能吃。你爱做什么菜？"
    - "同一份菜谱，各家做出各家的味道。你常下厨吗？"
baking:
  en:
    words: ["baking", "bake", "baked", "sourdough", "dough", "knead", "kneading", "yeast", "icing", "buttercream", "shortcrust", "meringue", "cake tin", "stand mixer", "rolling pin", "piping bag", "ganache", "bread flour"]
    say:
    - "my sourdough rose properly"
    - "I bake every weekend"
    - "the dough proves overnight"
    - "the sponge sank a little"
    - "I knead by hand"
    - "I'm practising piping buttercream"
    - "the scones just came out of the oven"
    - "I ran out of yeast"
    ask:
    - "Who gets first taste of your baking?"
    - "Every oven has its quirks. What does yours get up to?"
    - "Do you weigh everything or trust your eye?"
    - "Baking involves plenty of waiting. Are you an oven-door watcher?"
    - "Which bake would you attempt with a whole free weekend?"
    - "Butter makes a difference to so many bakes. Which ingredient do you splash out on?"
    - "I suspect the lopsided bakes disappear just as fast."
    - "I'd love to hear which recipe has the most flour on its page."
    view:
    - "Flour, water and heat have an astonishing range. Are you more bread or cake?"
    - "Baking is one hobby the whole household benefits from. What do you like to bake?"
  zh:
    words: ["烘焙", "烤箱", "面团", "揉面", "酵母", "戚风", "裱花", "打发", "低筋", "高筋", "烤面包", "烤蛋糕", "烤饼干", "厨师机", "蛋白霜", "手套膜", "欧包", "淡奶油"]
    say:
    - "这次欧包发得很好"
    - "我每周末都玩烘焙"
    - "面团要冷藏一夜"
    - "戚风有点塌"
    - "我都是手工揉面"
    - "最近在练裱花"
    - "饼干刚出烤箱"
    - "酵母用完了"
    ask:
    - "东西出炉，一般谁第一个尝？"
    - "每台烤箱都有脾气，你那台怎么样？"
    - "你是严格称重，还是凭手感？"
    - "烘焙少不了等，你会守着烤箱看吗？"
    - "要是空出整个周末，你想挑战烤什么？"
    - "原料不同，味道差不少，你最舍得买哪样？"
    - "我猜烤歪了的那些，也一样很快被吃光。"
    - "想听听你翻得最多的那个方子。"
    view:
    - "面粉加水再加热，居然能变出那么多花样。你偏爱面包还是蛋糕？"
    - "一个人玩烘焙，全家跟着沾光。你喜欢烤什么？"
coffee:
  en:
    words: ["coffee", "espresso", "latte", "cappuccino", "flat white", "pour over", "aeropress", "french press", "cafetiere", "moka pot", "cold brew", "arabica", "light roast", "dark roast", "crema", "v60", "burr grinder", "decaf"]
    say:
    - "I grind my coffee fresh"
    - "the espresso ran too fast"
    - "I'm practising latte art"
    - "I prefer a light roast"
    - "I use a moka pot"
    - "these Ethiopian beans are fruity"
    - "I make cold brew in summer"
    - "pour over is my morning ritual"
    ask:
    - "Do you like your coffee fruity or chocolatey?"
    - "Grind size changes a cup enormously. Do you tinker much?"
    - "Where was the best coffee you've ever had?"
    - "Coffee bags promise everything from jasmine to jam. Can you taste the notes?"
    - "What do you order to test a new cafe?"
    - "Caffeine lingers for hours. Do you have a cut-off time?"
    - "I suspect the ritual matters nearly as much as the coffee."
    - "Most coffee drinkers have one right mug, and I'm curious about yours."
    view:
    - "Coffee beans are really the seeds of a fruit, which I find charming. How do you take yours?"
    - "Few drinks inspire as much equipment as coffee. Are you particular about it?"
  zh:
    words: ["咖啡", "手冲", "拿铁", "意式浓缩", "咖啡豆", "磨豆机", "摩卡壶", "拉花", "冷萃", "浅烘", "深烘", "挂耳", "法压壶", "奶泡", "瑰夏", "耶加雪菲", "滤杯", "澳白"]
    say:
    - "咖啡豆我都是现磨"
    - "浓缩萃得太快了"
    - "最近在练拉花"
    - "我喜欢浅烘的豆子"
    - "在家用摩卡壶"
    - "这支耶加雪菲果香很足"
    - "夏天就做冷萃"
    - "每天早上一杯手冲"
    ask:
    - "你喜欢带果酸的，还是醇苦一点的？"
    - "研磨粗细很影响味道，你会反复调吗？"
    - "你喝过最好的一杯咖啡是在哪儿？"
    - "豆袋上又是花香又是莓果，你喝得出来吗？"
    - "进一家新咖啡店，你先点什么？"
    - "咖啡因能管好几个小时，你几点以后就不喝了？"
    - "我猜等咖啡的那几分钟也是享受的一部分。"
    - "爱喝咖啡的人常有个专用杯，挺好奇你那只。"
    view:
    - "咖啡豆其实是果实里的种子，挺有意思。你平时怎么喝？"
    - "一杯咖啡能引出一桌子器具。你讲究这些吗？"
tea:
  en:
    words: ["teapot", "oolong", "green tea", "black tea", "loose leaf", "earl grey", "matcha", "darjeeling", "assam", "puer", "gaiwan", "herbal tea", "teabag", "tea leaves", "sencha", "chamomile", "tea ceremony", "rooibos"]
    say:
    - "I only buy loose leaf"
    - "this oolong is very floral"
    - "I warm the teapot first"
    - "green tea needs cooler water"
    - "I whisk matcha every morning"
    - "earl grey is my usual"
    - "I got a little gaiwan"
    - "my cupboard is full of tea"
    ask:
    - "Which tea would you give a curious guest?"
    - "A minute's steeping changes a lot. Do you time yours?"
    - "Does your choice of tea follow the seasons?"
    - "Tea cupboards tend to fill up. What's hiding at the back of yours?"
    - "What do you like to nibble alongside a cup?"
    - "Water temperature matters to tea. How fussy are you about the kettle?"
    - "I like how a pot of tea makes people sit down for a while."
    - "I'd enjoy hearing about your favourite cup or teapot."
    view:
    - "Green, black and oolong tea all come from one species of plant. Which do you like?"
    - "Tea may be the world's best excuse for a pause. How do you make yours?"
  zh:
    words: ["喝茶", "泡茶", "茶叶", "普洱", "龙井", "乌龙茶", "绿茶", "红茶", "白茶", "盖碗", "紫砂壶", "茶具", "功夫茶", "铁观音", "岩茶", "回甘", "茶道", "品茶"]
    say:
    - "我只买散装茶叶"
    - "这款乌龙茶很香"
    - "泡茶前先温杯"
    - "绿茶水温不能太高"
    - "最近爱喝熟普洱"
    - "今年的龙井不错"
    - "新入了一个盖碗"
    - "柜子里全是白茶"
    ask:
    - "来了客人，你会拿哪款茶招待？"
    - "多泡一会儿味道就变，你会掐时间吗？"
    - "你喝茶会跟着季节换吗？"
    - "茶叶总是越攒越多，你有舍不得喝的吗？"
    - "喝茶时你爱配什么点心？"
    - "泡茶的水也有讲究，你用什么水？"
    - "我喜欢茶的一点，是能让人坐下来慢慢聊。"
    - "想听听你用得最顺手的那件茶具。"
    view:
    - "同一片叶子，能做成绿茶也能做成红茶。你偏爱哪种？"
    - "泡茶大概是歇一会儿的最好理由。你平时喝什么茶？"
brewing-and-wine:
  en:
    words: ["homebrew", "home brew", "homebrewing", "winemaking", "wine tasting", "fermenter", "demijohn", "wort", "hops", "craft beer", "vineyard", "tannin", "mead", "airlock", "pinot noir", "riesling", "red wine", "brewery"]
    say:
    - "my homebrew is ready to bottle"
    - "I added more hops"
    - "the airlock is bubbling"
    - "we did a wine tasting"
    - "I'm making elderflower wine"
    - "this riesling is very dry"
    - "the mead needs another year"
    - "I keep a few good reds in the cellar"
    ask:
    - "Which flavours do you look for in a glass?"
    - "Yeast does a lot of the work and gets little credit. Does the science interest you?"
    - "Who do you most like opening a bottle with?"
    - "Tasting notes can get wonderfully odd. What's the strangest you've met?"
    - "Is there a bottle you're saving for something?"
    - "Food can change a drink completely. Have you found a perfect pairing?"
    - "I'd like to hear about the glass that first made you curious."
    - "Fermentation seems to reward people who can leave things alone."
    view:
    - "People were fermenting drinks before they could write. Are you a maker or a taster?"
    - "So much variety comes from grapes, grain and patience. Beer or wine for you?"
  zh:
    words: ["酿酒", "自酿", "精酿", "葡萄酒", "红酒", "品酒", "酒庄", "啤酒花", "单宁", "酒曲", "米酒", "梅子酒", "果酒", "醒酒", "发酵桶", "赤霞珠", "雷司令", "酒窖"]
    say:
    - "自酿的啤酒能装瓶了"
    - "这批多加了啤酒花"
    - "米酒发酵得不错"
    - "我们去酒庄品酒了"
    - "今年泡了梅子酒"
    - "这款雷司令偏干"
    - "这瓶红酒单宁很重"
    - "酒曲是老家带来的"
    ask:
    - "你最喜欢酒里的哪种风味？"
    - "酿酒少不了酵母的功劳，你爱研究其中的门道吗？"
    - "开一瓶好酒，你最想叫上谁？"
    - "品酒词有时挺离谱，你见过最怪的是什么？"
    - "有没有哪瓶酒你一直留着没开？"
    - "配的菜不同，酒味也会变，你有私藏搭配吗？"
    - "想听听最早让你对酒好奇的那一杯。"
    - "发酵这件事，好像专门奖励沉得住气的人。"
    view:
    - "人类会酿酒比会写字还早。你喜欢酿还是喜欢品？"
    - "粮食水果加上时间，就有了那么多味道。你偏爱哪种酒？"
pottery:
  en:
    words: ["pottery", "ceramics", "potter's wheel", "kiln", "clay", "glaze", "glazing", "bisque", "stoneware", "earthenware", "porcelain", "raku", "pinch pot", "wedging", "underglaze", "hand building", "leather hard"]
    say:
    - "the clay has to dry first"
    - "my bowl came out of the kiln"
    - "I can't centre on the wheel yet"
    - "I tried a blue glaze"
    - "pottery class is on Mondays"
    - "I mostly use stoneware"
    - "I trimmed six pots"
    - "the mugs are waiting for a bisque firing"
    ask:
    - "Which shape do your hands most enjoy making?"
    - "Glazes can transform in the kiln. Have you had any surprises?"
    - "Do you make pots to use or to look at?"
    - "Clay shrinks as it dries and fires. Does the final size catch you out?"
    - "Who would you most like to make a mug for?"
    - "Potters often sign the base. Do you have a mark?"
    - "I think a slight wobble gives a pot its character."
    - "Opening a kiln must be a little like getting exam results."
    view:
    - "Pottery turns mud into something that can last thousands of years. Have you tried it?"
    - "I like that a pot can keep its maker's fingerprints. What draws you to clay?"
  zh:
    words: ["陶艺", "拉坯", "修坯", "上釉", "釉色", "陶土", "陶泥", "烧窑", "开窑", "素烧", "做陶", "柴烧", "电窑", "泥坯", "釉下彩", "揉泥", "泥条"]
    say:
    - "泥坯得先晾干"
    - "今天开窑了"
    - "拉坯总找不准中心"
    - "试了一种蓝色的釉"
    - "周一有陶艺课"
    - "我常用粗陶泥"
    - "一下午都在修坯"
    - "杯子还等着素烧"
    ask:
    - "你最喜欢做什么器形？"
    - "釉进了窑就会变样，你遇到过惊喜吗？"
    - "你做陶是为了用，还是为了摆着看？"
    - "泥坯烧完会缩一圈，你估得准大小吗？"
    - "你最想给谁做一只杯子？"
    - "很多人会在底部落款，你有自己的记号吗？"
    - "我觉得稍微歪一点的器物反而有性格。"
    - "等开窑的心情，大概跟等成绩差不多。"
    view:
    - "一团泥烧过之后能留几千年，真了不起。你玩过陶艺吗？"
    - "陶器能把指纹都留下来，我很喜欢这点。你喜欢什么样的？"
knitting-and-crochet:
  en:
    words: ["knit", "knitting", "knitted", "crochet", "crocheting", "crocheted", "yarn", "purl", "cast on", "cast off", "granny square", "amigurumi", "skein", "dropped stitch", "fair isle", "merino", "circular needle", "stitch marker"]
    say:
    - "I'm knitting a jumper"
    - "I bought more yarn"
    - "I dropped a stitch"
    - "the granny squares need joining"
    - "I crochet on the train"
    - "I just cast on some socks"
    - "my purl rows are loose"
    - "I'm making an amigurumi rabbit"
    ask:
    - "Which colours keep turning up in your yarn?"
    - "Buying yarn is almost a separate hobby. How's the stash?"
    - "Do you finish one project before starting another?"
    - "Counting stitches takes concentration. Can you watch anything at the same time?"
    - "Who has earned something woolly from you?"
    - "Mistakes like to hide several rows back. Do you unravel or forgive?"
    - "I'm curious about the pattern you're working up the courage for."
    - "Weaving in the ends seems to be nobody's favourite part."
    view:
    - "One long strand becoming a jumper still seems like a trick to me. Do you knit or crochet?"
    - "Yarn crafts turn spare minutes into something warm. What would you like to make?"
  zh:
    words: ["织毛衣", "毛线", "钩针", "棒针", "编织", "织围巾", "起针", "收针", "漏针", "钩织", "上下针", "祖母格", "环形针", "针法", "线团", "织袜子", "记号扣"]
    say:
    - "我在织毛衣"
    - "又买了一堆毛线"
    - "刚发现漏针了"
    - "祖母格还没拼起来"
    - "坐车时就玩钩针"
    - "围巾刚起针"
    - "上下针织得不太匀"
    - "钩了一只小兔子"
    ask:
    - "你挑毛线总会挑到什么颜色？"
    - "买线简直是另一个爱好，你囤了多少？"
    - "你是织完一件再开新的，还是同时开几件？"
    - "数针挺费神的，你能边织边看剧吗？"
    - "谁有资格收到你织的东西？"
    - "错针常常隔几行才发现，你拆还是不拆？"
    - "挺好奇你有什么想织又没敢动手的花样。"
    - "藏线头这一步，好像没几个人喜欢。"
    view:
    - "一根线能变成一件衣服，像变魔术。你用棒针还是钩针？"
    - "编织能把零碎时间变成暖和的东西。你想织点什么？"
sewing:
  en:
    words: ["sewing", "sew", "sewed", "sewn", "dressmaking", "quilting", "patchwork", "embroidery", "cross stitch", "bobbin", "seam", "hem", "hemming", "overlocker", "buttonhole", "thimble", "fabric stash", "unpick"]
    say:
    - "I'm sewing a linen dress"
    - "the bobbin ran out"
    - "I had to unpick the seam"
    - "only the hem is left"
    - "my quilt is all scraps"
    - "I do embroidery in the evenings"
    - "I got an overlocker"
    - "the zip went in neatly"
    ask:
    - "Do you choose the fabric first or the design?"
    - "Fabric scraps pile up quickly. What happens to yours?"
    - "Which stitch do you find most satisfying?"
    - "People who sew get asked for repairs. Has word got out about you?"
    - "Is anyone else allowed to use your good scissors?"
    - "Some cloth feels too nice to cut. Are you saving any?"
    - "I'd love to hear about the piece you're proudest of stitching."
    - "Unpicking seems to be the part of sewing nobody photographs."
    view:
    - "Sewing is engineering with softer materials. Do you make things or mend them?"
    - "A needle and thread can rescue almost any favourite garment. What would you like to sew?"
  zh:
    words: ["缝纫", "缝纫机", "做衣服", "布料", "刺绣", "十字绣", "拼布", "纸样", "锁边", "针脚", "裁剪", "打版", "手缝", "梭芯", "扣眼", "针线", "布艺"]
    say:
    - "我在给自己做衣服"
    - "缝纫机又跳线了"
    - "缝歪了只好拆掉"
    - "就差锁边了"
    - "用碎布做拼布"
    - "晚上绣会儿十字绣"
    - "纸样已经裁好了"
    - "这次针脚很整齐"
    ask:
    - "你是先看中布，还是先想好样式？"
    - "碎布头越攒越多，你都拿来干吗？"
    - "哪种针法你缝起来最舒服？"
    - "会针线的人常被请去帮忙，有人找你吗？"
    - "你那把好剪刀，别人能碰吗？"
    - "有的布好看得舍不得剪，你有压箱底的吗？"
    - "想听听你缝得最满意的一件。"
    - "拆线大概是做针线活最少被晒出来的一步。"
    view:
    - "缝纫像是用软材料做工程。你爱做新的还是改旧的？"
    - "一针一线就能救回一件心爱的衣服。你想缝点什么？"
woodwork:
  en:
    words: ["woodwork", "woodworking", "carpentry", "chisel", "dovetail", "mortise", "tenon", "lathe", "whittling", "wood carving", "sawdust", "table saw", "hand plane", "plywood", "workbench", "joinery", "woodturning", "bandsaw"]
    say:
    - "I cut my first dovetail"
    - "the chisels need sharpening"
    - "I'm building an oak table"
    - "there's sawdust everywhere"
    - "I turned a bowl on the lathe"
    - "I've been whittling spoons"
    - "the walnut has lovely grain"
    - "I need more clamps for the glue-up"
    ask:
    - "Which wood do you most like working with?"
    - "Sanding always takes longer than planned. How's your patience?"
    - "Do you draw plans or let the timber decide?"
    - "Offcuts are hard to throw away. What becomes of yours?"
    - "Which tool feels best in your hand?"
    - "A finish brings the grain to life. Are you for oil, wax or varnish?"
    - "I gather no woodworker has ever owned enough clamps."
    - "I'm curious what you'd build from one perfect plank."
    view:
    - "I admire a wooden joint that holds without a single nail. Do you make things?"
    - "No two boards have the same grain, so every piece is a one-off. What would you build?"
  zh:
    words: ["木工", "木料", "榫卯", "刨子", "凿子", "木雕", "燕尾榫", "台锯", "木屑", "木蜡油", "木纹", "胡桃木", "木作", "刨花", "锯木头", "木旋", "木匠"]
    say:
    - "第一次做燕尾榫"
    - "凿子该磨了"
    - "我在打一张橡木桌子"
    - "满地都是木屑"
    - "周末去木工房"
    - "用木料挖了把勺子"
    - "胡桃木的纹路真漂亮"
    - "最后上一遍木蜡油"
    ask:
    - "你最喜欢用哪种木头？"
    - "打磨总比想的费时间，你耐得住吗？"
    - "你是先画图，还是看着木料来？"
    - "边角料最难舍得扔，你都怎么用？"
    - "哪件工具你用着最顺手？"
    - "一上油木纹就活了，你喜欢什么质感？"
    - "听说做木工的人，夹子永远不够用。"
    - "挺好奇给你一块完美的木板，你会做什么。"
    view:
    - "不用一根钉子就能严丝合缝，我很佩服榫卯。你做过木工吗？"
    - "每块木头的纹路都不一样。你最想做件什么？"
diy-and-renovation:
  en:
    words: ["diy", "renovation", "renovating", "renovate", "redecorating", "tiling", "grout", "plastering", "wallpaper", "skirting board", "laminate", "power drill", "plasterboard", "paint roller", "flooring", "rewiring", "loft conversion", "sealant"]
    say:
    - "we're renovating the kitchen"
    - "I tiled the bathroom myself"
    - "the plaster is still drying"
    - "we stripped the wallpaper"
    - "the skirting boards go on next"
    - "I'm laying laminate"
    - "the walls need a second coat"
    - "I put up some shelves"
    ask:
    - "Which bit of the house is next on your list?"
    - "Homes hide odd things behind their walls. Found any surprises?"
    - "Where do you draw the line and call a professional?"
    - "Paint changes with the light. How do you settle on colours?"
    - "What small change has made the biggest difference at home?"
    - "Preparation takes most of the time. Which job do you secretly enjoy?"
    - "Five-minute jobs do have a way of taking the whole weekend."
    - "I'd like to hear how the finished room looks in your head."
    view:
    - "DIY lets you point at a wall and feel proud for years. Are you working on anything?"
    - "I like a good before and after. Which room would you change first?"
  zh:
    words: ["装修", "翻新", "刷墙", "贴砖", "瓷砖", "腻子", "乳胶漆", "墙纸", "踢脚线", "电钻", "铺地板", "美缝", "吊顶", "硬装", "软装", "改水电", "旧房改造"]
    say:
    - "我家厨房在装修"
    - "瓷砖是我自己贴的"
    - "腻子还没干"
    - "旧墙纸全撕了"
    - "接下来装踢脚线"
    - "这周铺地板"
    - "乳胶漆还得刷一遍"
    - "用电钻装了几块搁板"
    ask:
    - "家里下一处想动哪儿？"
    - "房子一动工常有意外发现，你碰上过吗？"
    - "哪些活你自己来，哪些一定请师傅？"
    - "墙色会跟着光线变，你是怎么选颜色的？"
    - "哪个小改动让家里舒服了最多？"
    - "准备工作最耗时间，有哪一步你还挺享受的？"
    - "家里那种五分钟的小活，常常一干就是一个周末。"
    - "想听听你心里那个完工后的样子。"
    view:
    - "自己收拾出来的屋子，能得意好多年。你在改哪儿吗？"
    - "我很喜欢改造前后的对比故事。你最想改哪个房间？"
fixing-vehicles:
  en:
    words: ["carburettor", "spark plug", "brake pad", "oil change", "gearbox", "alternator", "head gasket", "project car", "classic car", "socket set", "torque wrench", "derailleur", "engine rebuild", "timing belt", "bodywork", "axle stand", "bike repair"]
    say:
    - "I changed the brake pads myself"
    - "the carburettor needs cleaning"
    - "I'm restoring a classic car"
    - "the engine finally turned over"
    - "I do my own oil changes"
    - "I adjusted the derailleur"
    - "the gearbox is in pieces"
    - "I'm waiting on an alternator"
    ask:
    - "Can you diagnose anything by sound alone?"
    - "There's always one bolt that won't move. What's your approach?"
    - "Where do you hunt for parts?"
    - "Taking things apart is the quick half. How do you keep track of the pieces?"
    - "Which machine would you restore if money didn't matter?"
    - "Manuals make every repair look tidy. Do you prefer them to videos?"
    - "The first test run after a repair must be a fine moment."
    - "I'd like to hear about the fault that took the most detective work."
    view:
    - "Fixing a vehicle is detective work with oily hands. What do you tinker with?"
    - "I like the idea of keeping an old machine on the road. Do you do your own repairs?"
  zh:
    words: ["修车", "换机油", "火花塞", "刹车片", "化油器", "变速箱", "发动机", "改装车", "老爷车", "扭力扳手", "千斤顶", "汽修", "正时皮带", "补胎", "修摩托", "调变速", "拆车件"]
    say:
    - "刹车片是我自己换的"
    - "化油器该洗了"
    - "我在修一辆老爷车"
    - "发动机终于着了"
    - "我都自己换机油"
    - "给自行车调变速"
    - "变速箱拆了一地"
    - "火花塞还没到货"
    ask:
    - "你能光听声音就找出毛病吗？"
    - "总有一颗螺丝死活拧不动，你有什么招？"
    - "配件你一般去哪儿淘？"
    - "拆容易装回去难，你怎么记零件的位置？"
    - "不考虑钱的话，你最想修复哪款车？"
    - "手册上看着都简单，你更信手册还是视频？"
    - "修好以后试车的那一圈，想必很痛快。"
    - "想听听最让你费脑筋的那次故障。"
    view:
    - "修车像破案，只是手上多了点油。你平时鼓捣什么车？"
    - "能让老车继续上路，我觉得很酷。你会自己修吗？"
electronics-and-3d-printing:
  en:
    words: ["arduino", "raspberry pi", "solder", "soldering", "soldered", "breadboard", "circuit board", "pcb", "resistor", "capacitor", "microcontroller", "multimeter", "3d printer", "3d printing", "3d printed", "filament", "esp32", "oscilloscope"]
    say:
    - "I soldered the board last night"
    - "the Arduino reads a sensor"
    - "my 3D printer ran all night"
    - "I'm out of filament"
    - "it works on the breadboard"
    - "I designed my own PCB"
    - "the print bed needs levelling"
    - "I used the wrong resistor"
    ask:
    - "What would you most like to invent for your home?"
    - "Prototypes rarely work first time. Where do you start looking for faults?"
    - "Do you design from scratch or adapt other people's projects?"
    - "Spare parts multiply in drawers. How do you sort yours?"
    - "Which tool on your bench has earned its place?"
    - "Makers will spend days to save a minute. What's your most gloriously unnecessary gadget?"
    - "I have a soft spot for prototypes held together with tape."
    - "Version two always seems to be planned before version one is finished."
    view:
    - "I love that a kitchen table can now be a tiny factory. What would you build?"
    - "Homemade gadgets solve problems no shop has heard of. Are you more circuits or printing?"
  zh:
    words: ["单片机", "树莓派", "电路板", "电烙铁", "焊锡", "面包板", "电阻", "电容", "万用表", "示波器", "开发板", "3d打印", "打印耗材", "热床", "光固化", "舵机", "创客"]
    say:
    - "昨晚把电路板焊好了"
    - "用单片机读传感器"
    - "3D打印跑了一整夜"
    - "打印耗材用完了"
    - "面包板上已经跑通了"
    - "在折腾树莓派"
    - "热床又得调平"
    - "电阻用错了"
    ask:
    - "你最想给家里发明个什么？"
    - "样机很少一次成功，你一般从哪儿查起？"
    - "你喜欢从零设计，还是改现成的方案？"
    - "小零件总是越攒越多，你怎么收纳？"
    - "工作台上哪件工具买得最值？"
    - "为省一分钟折腾好几天是常事，你干过吗？"
    - "我对那种拿胶带粘着的样机很有好感。"
    - "第一版还没做完，第二版往往就想好了。"
    view:
    - "如今一张书桌就能当小工厂，真好。你想做点什么？"
    - "自己做的小装置最懂自己的需求。你玩电路还是打印？"
models-and-lego:
  en:
    words: ["lego", "minifigure", "model kit", "scale model", "model making", "model railway", "model train", "airfix", "gunpla", "gundam", "diorama", "airbrush", "decal", "sprue", "technic", "dolls house", "plastic cement"]
    say:
    - "I finished the Lego castle"
    - "the decals are tiny"
    - "I'm building a model Spitfire"
    - "my model railway fills the loft"
    - "I got an airbrush"
    - "I sort my bricks by shape"
    - "this Gundam kit has great joints"
    - "the diorama needs trees"
    ask:
    - "Where do your finished models live?"
    - "Tiny pieces love the floor. What's your longest search been?"
    - "Do you follow the instructions or improvise?"
    - "Unopened boxes tend to gather. Is there a queue?"
    - "Which real place would you like to build in miniature?"
    - "Small details make a model. Which are you fondest of?"
    - "I like that builders fuss over parts nobody will ever see."
    - "Fitting the last piece must be satisfying and a tiny bit sad."
    view:
    - "The world is very appealing at a fraction of the size. What do you like building?"
    - "Models turn a box of bits into hours of quiet. Bricks or glue for you?"
  zh:
    words: ["乐高", "积木", "拼模型", "高达", "手办涂装", "模型套件", "人仔", "水贴", "喷笔", "渗线", "素组", "板件", "微缩", "火车模型", "军模", "胶佬", "水口"]
    say:
    - "乐高城堡拼完了"
    - "水贴实在太小了"
    - "最近在做军模"
    - "火车模型占了半间屋"
    - "新买了喷笔"
    - "积木我按形状分类"
    - "这台高达只做了素组"
    - "微缩场景还差几棵树"
    ask:
    - "拼好的作品你都摆在哪儿？"
    - "小零件最爱往地上掉，你最久找过多久？"
    - "你是照着说明书来，还是爱自己改？"
    - "没拆的盒子容易越堆越高，你那儿排着队吗？"
    - "你最想把哪个真实的地方做成微缩版？"
    - "模型好看全在细节，你最喜欢哪一处？"
    - "连看不见的地方都认真做，我很欣赏这股劲。"
    - "装上最后一块的时候，大概又满足又舍不得。"
    view:
    - "东西一缩小就格外可爱。你喜欢拼什么？"
    - "一盒零件能换来好几个安静的晚上。你玩积木还是模型？"
drawing-and-painting:
  en:
    words: ["sketch", "sketching", "sketchbook", "watercolour", "watercolor", "oil paint", "acrylics", "gouache", "easel", "life drawing", "still life", "paintbrush", "doodling", "procreate", "coloured pencil", "shading", "pastels"]
    say:
    - "I sketch on my lunch break"
    - "the watercolour bled everywhere"
    - "hands are hard to draw"
    - "I filled another sketchbook"
    - "oil paint dries so slowly"
    - "I go to life drawing"
    - "I paint landscapes in acrylics"
    - "my shading is improving"
    ask:
    - "What do you doodle without thinking?"
    - "Knowing when to stop is a skill. How do you tell a picture is done?"
    - "Do you work from life, photos or imagination?"
    - "Most artists have a pet colour. Which do you reach for?"
    - "Who gets to see your sketchbook?"
    - "Drawing changes how people look at things. What do you notice now?"
    - "Rough sketches often have a life that finished pictures envy."
    - "I'd love to hear about a picture you haven't dared start."
    view:
    - "Drawing is mostly a way of looking very carefully. Do you draw or paint?"
    - "Ten people can paint one apple and get ten different apples. What would you paint?"
  zh:
    words: ["画画", "素描", "速写", "水彩", "油画", "丙烯", "水粉", "彩铅", "写生", "画板", "画架", "板绘", "线稿", "国画", "调色盘", "画笔", "绘画"]
    say:
    - "午休时画点速写"
    - "水彩晕开了"
    - "手真的很难画"
    - "又画完一本素描"
    - "油画干得好慢"
    - "周末出去写生"
    - "最近在练板绘"
    - "线稿已经勾好了"
    ask:
    - "你随手涂鸦时最常画什么？"
    - "什么时候停笔也是学问，你怎么判断画完了？"
    - "你喜欢对着实物画，还是凭想象？"
    - "画画的人都有偏爱的颜色，你的是哪个？"
    - "你的画一般给谁看？"
    - "画多了看东西都不一样，你现在会留意什么？"
    - "草稿里常有一股成稿没有的灵气。"
    - "想听听你一直想画却没动笔的那一张。"
    view:
    - "画画其实是在练习认真看东西。你平时画吗？"
    - "十个人画同一个苹果，能画出十个样。你爱画什么？"
calligraphy:
  en:
    words: ["calligraphy", "calligrapher", "hand lettering", "brush pen", "nib", "dip pen", "copperplate", "italic script", "fountain pen", "penmanship", "inkstone", "downstroke", "blackletter", "flourishing", "brush lettering", "rice paper"]
    say:
    - "I practise calligraphy daily"
    - "the nib keeps catching"
    - "I'm learning copperplate"
    - "my downstrokes are shaky"
    - "I grind ink on an inkstone"
    - "I lettered the invitations"
    - "I got a new fountain pen"
    - "brush lettering is calming"
    ask:
    - "Which letter or character is most fun to write?"
    - "Paper changes how ink behaves. Have you found a favourite?"
    - "What words do you choose for practice?"
    - "Spacing matters as much as the strokes. Which takes you more effort?"
    - "Has your everyday handwriting changed at all?"
    - "Ink shows every hesitation. Can you see your mood on the page?"
    - "I like that one good stroke can justify a whole sheet."
    - "I'm curious which line you'd write out to hang on a wall."
    view:
    - "Calligraphy makes even a shopping list look important. Have you tried it?"
    - "I like an art where every stroke gets only one go. Brush or pen for you?"
  zh:
    words: ["书法", "练字", "毛笔", "字帖", "临帖", "楷书", "行书", "草书", "隶书", "篆书", "宣纸", "砚台", "硬笔", "小楷", "颜体", "兰亭序", "运笔", "墨汁"]
    say:
    - "我每天练字半小时"
    - "这支毛笔有点分叉"
    - "最近在临颜体"
    - "运笔还是不稳"
    - "宣纸洇得厉害"
    - "想从楷书转行书"
    - "换了本字帖"
    - "抄小楷很静心"
    ask:
    - "哪个字你写起来最过瘾？"
    - "纸不同，墨色也不同，你有用惯的纸吗？"
    - "练字时你喜欢写什么内容？"
    - "结构和笔画一样要紧，你觉得哪个更难？"
    - "你平时随手写的字有变化吗？"
    - "笔下藏不住犹豫，你能从字里看出心情吗？"
    - "一整张里有一笔写得好，我觉得就值了。"
    - "挺好奇你会选哪句话写了挂在墙上。"
    view:
    - "字写得好，连便条都像作品。你练过书法吗？"
    - "落笔就不能改，这是书法迷人的地方。你喜欢哪种字体？"
photography:
  en:
    words: ["photography", "photographer", "camera", "lens", "aperture", "shutter speed", "tripod", "darkroom", "mirrorless", "dslr", "lightroom", "35mm", "telephoto", "bokeh", "long exposure", "golden hour", "viewfinder"]
    say:
    - "I shoot on 35mm film"
    - "I bought a new lens"
    - "I got up for golden hour"
    - "I edit in Lightroom"
    - "I mostly do street photography"
    - "the tripod is heavy"
    - "I tried a long exposure"
    - "my camera goes everywhere"
    ask:
    - "What kind of light makes you stop walking?"
    - "Good photos are often accidents. What's your luckiest?"
    - "Do you ever print your pictures?"
    - "Choosing can take longer than shooting. Are you ruthless about deleting?"
    - "Would you rather wait for a shot or wander until one appears?"
    - "Black and white changes a scene completely. When do you go for it?"
    - "Every photographer seems to remember a shot that got away."
    - "I'd love a description of the photo you'd keep above all others."
    view:
    - "Photography gives people a reason to notice light. What do you like to shoot?"
    - "I love that a fraction of a second can last a century. Phone or camera for you?"
  zh:
    words: ["摄影", "相机", "镜头", "光圈", "快门", "三脚架", "胶卷", "微单", "单反", "修图", "扫街", "长焦", "广角", "曝光", "构图", "定焦", "暗房"]
    say:
    - "我喜欢用胶卷拍"
    - "新入了一支镜头"
    - "早起去拍日出"
    - "修图修了一晚上"
    - "周末常去扫街"
    - "三脚架太沉了"
    - "试了试长曝光"
    - "相机走哪儿带哪儿"
    ask:
    - "什么样的光线会让你停下脚步？"
    - "好照片常常靠碰，你最走运的是哪张？"
    - "你会把照片印出来吗？"
    - "选片有时比拍还久，你舍得删吗？"
    - "你喜欢守着等画面，还是边走边找？"
    - "换成黑白，感觉就全变了，你爱拍黑白吗？"
    - "爱摄影的人，好像都惦记着一张没拍到的。"
    - "想听你描述一下自己最珍惜的那张照片。"
    view:
    - "摄影让人开始留意光。你喜欢拍什么？"
    - "几百分之一秒能留上百年，多奇妙。你用手机还是相机？"
making-videos:
  en:
    words: ["vlog", "vlogging", "my channel", "video editing", "footage", "b-roll", "thumbnail", "subscriber", "premiere pro", "final cut", "davinci resolve", "voiceover", "gimbal", "filming", "livestreaming", "colour grading", "jump cut"]
    say:
    - "I'm editing my vlog"
    - "my channel hit a hundred subscribers"
    - "I have hours of footage"
    - "the thumbnail took ages"
    - "I recorded the voiceover"
    - "I need more b-roll"
    - "I film on my phone"
    - "I upload a video every week"
    ask:
    - "Do you script your videos or find the story in the edit?"
    - "Sound matters more than people expect. How do you handle yours?"
    - "Which viewer comment has stayed with you?"
    - "The opening seconds do a lot of work. How do you like to begin?"
    - "What would you film with a full crew?"
    - "Music changes a whole scene. How do you choose a track?"
    - "I suspect the outtakes deserve a video of their own."
    - "Few viewers guess how many hours go into one minute."
    view:
    - "Editing is a kind of time travel with a lot of saving. Do you make videos?"
    - "A phone is a small film studio these days. What would you film?"
  zh:
    words: ["剪视频", "拍视频", "剪辑", "短视频创作", "剪映", "涨粉", "转场", "运镜", "分镜", "口播", "加字幕", "视频素材", "做自媒体", "播放量", "稳定器", "视频封面", "开播"]
    say:
    - "我在剪视频"
    - "最近涨粉一百多"
    - "视频素材拍了好几个小时"
    - "视频封面做了半天"
    - "刚录完口播"
    - "在学运镜和转场"
    - "我都用剪映"
    - "这期播放量还不错"
    ask:
    - "你是先写脚本，还是边剪边找思路？"
    - "声音比很多人想的重要，你怎么收音？"
    - "哪条观众留言让你印象最深？"
    - "开头几秒很关键，你喜欢怎么开场？"
    - "要是有整个团队帮你，你想拍什么？"
    - "配乐一换气氛全变，你怎么挑音乐？"
    - "我猜那些花絮都够单独出一期了。"
    - "看的人很难想到，一分钟背后要花多少工夫。"
    view:
    - "剪辑能把平常的一天变成故事。你自己做视频吗？"
    - "现在一部手机就是个小片场。你最想拍什么？"
creative-writing:
  en:
    words: ["my novel", "manuscript", "first draft", "short story", "writer's block", "creative writing", "fanfic", "fan fiction", "word count", "writing group", "my poem", "plot hole", "beta reader", "worldbuilding", "journalling", "writing poetry", "rewriting"]
    say:
    - "I finished the first draft"
    - "my novel is set at sea"
    - "I write poems at night"
    - "my characters won't behave"
    - "I found a plot hole"
    - "my writing group meets monthly"
    - "I sent off a short story"
    - "I write five hundred words a day"
    ask:
    - "Do you know the ending before you start writing?"
    - "Ideas turn up at awkward moments. How do you catch yours?"
    - "Who gets to read your pages first?"
    - "Every writer overuses a word or two. Have you spotted yours?"
    - "Which do you enjoy more, drafting or revising?"
    - "Titles can be harder than whole pages. How do you find them?"
    - "I'd love to hear a line you were pleased to have written."
    - "Staring out of the window counts as writing, in my view."
    view:
    - "Writing puts a thought in a stranger's head using only marks. Do you write?"
    - "I have a soft spot for messy first drafts. What would you like to write?"
  zh:
    words: ["写作", "写小说", "写诗", "初稿", "码字", "卡文", "投稿", "短篇", "同人文", "人设", "改稿", "写日记", "写散文", "写故事", "文笔", "存稿", "手稿"]
    say:
    - "初稿终于写完了"
    - "我在写小说"
    - "晚上偶尔写诗"
    - "主角的人设改了三遍"
    - "这两天有点卡文"
    - "参加了一个写作小组"
    - "刚投稿了一个短篇"
    - "每天码字五百"
    ask:
    - "你动笔前就知道结尾吗？"
    - "灵感总来得不是时候，你怎么记下来？"
    - "写完你会先给谁看？"
    - "写东西的人都有用顺手的词，你的是哪个？"
    - "你更喜欢写初稿，还是慢慢改？"
    - "起标题有时比正文还难，你怎么起？"
    - "想听一句你自己写了很满意的话。"
    - "依我看，望着窗外发呆也算写作的一部分。"
    view:
    - "几行字就能把念头送进别人心里，真神奇。你写东西吗？"
    - "我对乱糟糟的初稿很有好感。你最想写什么？"
collecting:
  en:
    words: ["my collection", "collector", "collecting", "collectible", "stamp album", "stamp collection", "coin collection", "trading card", "figurine", "mint condition", "limited edition", "first edition", "memorabilia", "blind box", "funko", "display case", "philately"]
    say:
    - "I collect old coins"
    - "my stamp album is full"
    - "I need one more for the set"
    - "it's in mint condition"
    - "I traded my duplicates"
    - "I got a new display case"
    - "I found a rare trading card"
    - "my collection started with one postcard"
    ask:
    - "Which piece started your collection?"
    - "The hunt is half the fun. What are you still looking for?"
    - "Do you display things or keep them tucked away?"
    - "Price and sentiment rarely agree. Which piece means most to you?"
    - "How do you keep track of what you own?"
    - "Collections tend to outgrow their shelves. How's the space holding up?"
    - "I'd love to hear the story of your luckiest find."
    - "Collectors notice tiny differences that everyone else walks past."
    view:
    - "A collection is a small museum with one devoted curator. Do you collect anything?"
    - "Almost anything gets interesting once there are twenty of them. What would you collect?"
  zh:
    words: ["收藏", "集邮", "邮票", "藏品", "钱币", "纪念币", "盲盒", "手办", "限量版", "隐藏款", "集卡", "展示柜", "品相", "绝版", "球星卡", "冰箱贴", "集齐"]
    say:
    - "我收藏老钱币"
    - "邮票攒了好几本"
    - "还差一个就集齐了"
    - "这枚品相特别好"
    - "重复的盲盒都换出去了"
    - "新买了个展示柜"
    - "抽到隐藏款了"
    - "每到一处就买冰箱贴"
    ask:
    - "你的第一件藏品是什么？"
    - "寻找本身就是乐趣，你还在等哪一件？"
    - "你喜欢摆出来，还是好好收着？"
    - "最贵的未必最心爱，你最看重哪件？"
    - "东西多了，你怎么记自己有哪些？"
    - "收藏总比柜子长得快，你家还放得下吗？"
    - "想听听你运气最好的那次收获。"
    - "别人看着都一样的东西，藏家一眼就能看出区别。"
    view:
    - "每份收藏都是一座私人小博物馆。你收集什么吗？"
    - "什么东西攒多了都会有学问。你最想收藏什么？"
antiques:
  en:
    words: ["antique", "flea market", "car boot", "auction house", "bric-a-brac", "hallmark", "patina", "art deco", "heirloom", "provenance", "vintage furniture", "junk shop", "thrifting", "mid-century", "estate sale", "antique dealer"]
    say:
    - "I found an antique clock"
    - "we go to flea markets"
    - "the hallmark says 1902"
    - "I love art deco pieces"
    - "I bid on a Victorian dresser"
    - "the patina is lovely"
    - "I haggled with the dealer"
    - "the vase is a family heirloom"
    ask:
    - "Which period's designs catch your eye?"
    - "Old things carry clues. Do you try to trace their owners?"
    - "Are you any good at haggling?"
    - "Wear can be part of the beauty. Would you restore or leave well alone?"
    - "What do you check first when you pick something up?"
    - "Markets are full of mystery objects. What's the oddest you've seen?"
    - "I like old things that still get used every day."
    - "Most antique hunters have a tale about something they should have bought."
    view:
    - "Antiques are history you're allowed to take home. Do you have a favourite old thing?"
    - "I like objects that have outlasted several fashions. Do you go hunting for them?"
  zh:
    words: ["古董", "古玩", "老物件", "旧货市场", "跳蚤市场", "捡漏", "包浆", "文玩", "老家具", "拍卖会", "赝品", "传家宝", "鉴宝", "潘家园", "中古店", "古玩城", "掌眼"]
    say:
    - "淘到一座古董钟"
    - "周末爱逛旧货市场"
    - "这件是民国的老物件"
    - "我喜欢明式老家具"
    - "这回算是捡漏了"
    - "包浆很漂亮"
    - "找了行家帮我掌眼"
    - "这花瓶是传家宝"
    ask:
    - "哪个年代的东西最合你眼缘？"
    - "老物件都有来历，你会去打听吗？"
    - "你砍价的本事怎么样？"
    - "旧痕迹也是味道，你倾向修复还是保持原样？"
    - "东西一上手，你先看哪儿？"
    - "旧货摊上常有认不出的玩意儿，你见过最怪的是什么？"
    - "我喜欢那些到今天还天天在用的老东西。"
    - "爱淘旧货的人，多半都有一件后悔没买的。"
    view:
    - "老物件是能带回家的历史。你家有什么老东西吗？"
    - "熬过好几轮潮流的东西自有味道。你爱逛古玩摊吗？"
puzzles:
  en:
    words: ["puzzle", "jigsaw", "crossword", "sudoku", "cryptic", "wordle", "rubik's cube", "speedcubing", "anagram", "edge piece", "escape room", "brainteaser", "nonogram", "word search", "logic puzzle", "riddle"]
    say:
    - "I do the crossword daily"
    - "the jigsaw is mostly sky"
    - "I finished a hard sudoku"
    - "I got Wordle in three"
    - "I can solve a Rubik's cube"
    - "one edge piece is missing"
    - "cryptic clues are clicking now"
    - "we beat the escape room"
    ask:
    - "How long will you stay stuck before taking a hint?"
    - "Answers often arrive after a break. Where do yours turn up?"
    - "Is help welcome, or is a puzzle private business?"
    - "Most solvers have a routine. Where do you begin?"
    - "Do you race the clock or take your time?"
    - "A good puzzle seems obvious afterwards. Which one fooled you best?"
    - "That little click when everything fits is hard to beat."
    - "I'd like to hear about the toughest puzzle you've stuck with."
    view:
    - "Puzzles are problems that promise to have an answer, which is restful. What kind do you like?"
    - "I admire people who get stuck for fun. Words, numbers or jigsaws?"
  zh:
    words: ["拼图", "数独", "填字游戏", "魔方", "解谜", "谜题", "密室逃脱", "华容道", "九连环", "鲁班锁", "字谜", "逻辑题", "脑筋急转弯", "速拧", "猜谜", "数织"]
    say:
    - "每天做一道数独"
    - "这幅拼图全是天空"
    - "魔方能一分钟还原了"
    - "填字游戏还差一个词"
    - "九连环终于解开了"
    - "拼图少了一块"
    - "我很爱做逻辑题"
    - "昨天玩了密室逃脱"
    ask:
    - "卡住多久你才肯看提示？"
    - "答案常在休息时冒出来，你有过吗？"
    - "旁边有人支招，你欢迎还是嫌弃？"
    - "解谜的人各有套路，你从哪儿下手？"
    - "你会计时，还是慢慢来？"
    - "好谜题总是事后才觉得简单，哪个把你骗得最惨？"
    - "突然全对上的那一下，真是很难替代。"
    - "想听听你啃下来的最难的一个。"
    view:
    - "谜题的好处是一定有答案，让人踏实。你爱玩哪种？"
    - "自己找难题来解，还乐在其中，挺可爱的。你喜欢拼图还是数独？"
chess-and-go:
  en:
    words: ["chess", "checkmate", "chessboard", "grandmaster", "gambit", "sicilian defence", "castling", "en passant", "pawn", "rook", "lichess", "elo", "weiqi", "baduk", "joseki", "xiangqi", "stalemate", "go board"]
    say:
    - "I play chess online"
    - "I blundered my queen"
    - "I'm learning the Sicilian defence"
    - "my Elo went up"
    - "I missed a checkmate"
    - "I study joseki"
    - "rook endings confuse me"
    - "our go club meets on Fridays"
    ask:
    - "Are you an attacker or a patient defender?"
    - "Lost games teach a lot. Do you go back over yours?"
    - "Do you prefer quick games or a long think?"
    - "Openings and endgames reward different minds. Which suits yours?"
    - "Who is your favourite person to face across the board?"
    - "A real board feels different from a screen. Where do you play better?"
    - "The best move has a habit of appearing just after the game ends."
    - "I'd enjoy hearing about a move you're still proud of."
    view:
    - "Chess and go take an afternoon to learn and a lifetime to understand. Do you play?"
    - "I like games where nothing is hidden and people still get surprised. Which is yours?"
  zh:
    words: ["下棋", "围棋", "象棋", "国际象棋", "五子棋", "棋谱", "棋友", "残局", "定式", "死活题", "官子", "悔棋", "棋盘", "对弈", "棋力", "中盘", "当头炮"]
    say:
    - "我常在网上下棋"
    - "一不小心丢了个车"
    - "最近在背定式"
    - "围棋升了一段"
    - "这个残局没算清"
    - "每天做死活题"
    - "官子亏了好几目"
    - "周五跟棋友下象棋"
    ask:
    - "你的棋风偏进攻还是偏稳健？"
    - "输棋最长本事，你会复盘吗？"
    - "你喜欢快棋，还是慢慢长考？"
    - "开局和收尾考的本事不同，你擅长哪段？"
    - "你最喜欢跟谁下？"
    - "摸着棋子和对着屏幕感觉不同，你哪样发挥更好？"
    - "最好的那步棋，总是下完才想起来。"
    - "想听听你到现在还得意的一手。"
    view:
    - "棋的规则不多，却够琢磨一辈子。你下什么棋？"
    - "明明全摆在棋盘上，还是会被算计到，真妙。你常下吗？"
board-games:
  en:
    words: ["board game", "boardgame", "tabletop", "game night", "catan", "monopoly", "scrabble", "meeple", "carcassonne", "wingspan", "d&d", "dnd", "dungeon master", "warhammer", "rulebook", "worker placement", "gloomhaven", "d20"]
    say:
    - "we have a weekly game night"
    - "I won at Catan"
    - "our D&D campaign is a year old"
    - "the rulebook is huge"
    - "I like cooperative board games"
    - "I'm the dungeon master"
    - "I bought a Wingspan expansion"
    - "I rolled a natural twenty"
    ask:
    - "Who ends up explaining the rules at your table?"
    - "Every group invents house rules. What are yours?"
    - "Would you rather team up or scheme against each other?"
    - "Dice have no sense of fairness. How much luck do you like?"
    - "Which game would you use to win over a newcomer?"
    - "Finding a free evening can be the hardest part. How does your group manage?"
    - "Quiet people so often turn out to be the ruthless ones."
    - "I'd love to hear the moment your table still talks about."
    view:
    - "Tabletop games let friends betray each other safely. What do you play?"
    - "I like how much drama fits in a cardboard box. Do you have a favourite?"
  zh:
    words: ["桌游", "剧本杀", "狼人杀", "三国杀", "卡坦岛", "大富翁", "跑团", "龙与地下城", "战锤", "掷骰子", "规则书", "德式桌游", "阿瓦隆", "璀璨宝石", "飞行棋", "桌游吧"]
    say:
    - "我们每周有桌游局"
    - "卡坦岛我赢了"
    - "这次跑团跑了一年"
    - "规则书特别厚"
    - "我喜欢合作类桌游"
    - "狼人杀总抽到平民"
    - "周末去玩剧本杀"
    - "三国杀打到半夜"
    ask:
    - "你们那桌一般谁负责讲规则？"
    - "每群人都有自己的村规，你们有什么？"
    - "你喜欢大家合作，还是互相算计？"
    - "骰子从来不讲道理，你喜欢运气成分大的吗？"
    - "带新手入门，你会选哪一款？"
    - "凑齐人往往最难，你们怎么约？"
    - "平时最安静的人，上了桌常常最狠。"
    - "想听听你们到现在还会提起的名场面。"
    view:
    - "桌游让朋友可以放心地互相算计。你爱玩什么？"
    - "一个纸盒能装下一晚上的热闹。你最喜欢哪款？"
cards-and-mahjong:
  en:
    words: ["mahjong", "poker", "rummy", "cribbage", "solitaire", "card game", "playing cards", "bridge club", "bridge partner", "whist", "canasta", "blackjack", "trump suit", "full deck", "euchre", "riichi", "royal flush"]
    say:
    - "we play mahjong on Sundays"
    - "I was dealt a great hand"
    - "gran taught me cribbage"
    - "my bridge partner overbid"
    - "it's just friendly poker"
    - "I was one tile from winning"
    - "I play solitaire to unwind"
    - "we played rummy all evening"
    ask:
    - "Can you keep a straight face with a great hand?"
    - "Rules change from table to table. Does yours have any quirks?"
    - "Do you track what's been played or go on instinct?"
    - "Players love a superstition. Do you have a lucky seat?"
    - "Who is hardest to read among the people you play?"
    - "A poor hand tests a player. Do you go cautious or bold?"
    - "I suspect the table talk matters as much as the score."
    - "Everyone seems to remember one outrageous hand, and I'd like to hear yours."
    view:
    - "Cards and mahjong mix luck, memory and gossip in fine proportions. What do you play?"
    - "One pack of cards holds hundreds of games. Which did you learn first?"
  zh:
    words: ["麻将", "打牌", "扑克", "斗地主", "掼蛋", "桥牌", "胡牌", "自摸", "听牌", "清一色", "牌友", "牌局", "手气", "杠上开花", "三缺一", "德州扑克", "牌技"]
    say:
    - "周日常打麻将"
    - "起手牌特别好"
    - "外婆教我打牌"
    - "掼蛋搭档很默契"
    - "斗地主摸到王炸"
    - "早早就听牌了"
    - "自摸了一把清一色"
    - "今晚三缺一"
    ask:
    - "摸到好牌，你脸上藏得住吗？"
    - "各地打法都不一样，你们有什么特别的规矩？"
    - "你会记牌，还是凭感觉？"
    - "牌桌上讲究不少，你挑座位吗？"
    - "牌友里谁最让人猜不透？"
    - "烂牌最见功夫，你是求稳还是搏一把？"
    - "我猜牌桌上聊的天跟输赢一样重要。"
    - "人人都有一把忘不了的牌，想听听你的。"
    view:
    - "打牌是运气、记性加聊天，搭配得正好。你爱打什么？"
    - "一副牌能有那么多玩法。你最先学会的是哪种？"
video-games:
  en:
    words: ["video game", "gaming", "gamer", "playstation", "xbox", "nintendo", "ps5", "minecraft", "zelda", "elden ring", "stardew valley", "boss fight", "side quest", "multiplayer", "speedrun", "fortnite", "steam deck", "respawn"]
    say:
    - "I finally beat the boss"
    - "I've been playing Zelda"
    - "we have a Minecraft server"
    - "I keep doing side quests"
    - "I got a PS5"
    - "I'm climbing ranked"
    - "my Steam backlog is huge"
    - "I mostly play cosy games"
    ask:
    - "Which game world would you happily live in?"
    - "Side quests are very distracting. Do you stick to the main path?"
    - "Do you play for the story, the challenge or the company?"
    - "Game music stays with people. Which tune is lodged in your head?"
    - "What would you love to play again for the first time?"
    - "Unplayed games pile up. What's waiting on your list?"
    - "One more go may be the least reliable promise in gaming."
    - "I'd like to hear about a win you really had to earn."
    view:
    - "Games are stories that let you wander off halfway through. What do you play?"
    - "I have a soft spot for games that reward curiosity. Which has hooked you most?"
  zh:
    words: ["打游戏", "电子游戏", "网游", "手游", "主机游戏", "通关", "排位", "王者荣耀", "原神", "塞尔达", "黑神话", "英雄联盟", "开黑", "支线任务", "游戏手柄", "存档", "打副本", "上分"]
    say:
    - "终于通关了"
    - "最近在玩塞尔达"
    - "晚上跟朋友开黑"
    - "一直在做支线任务"
    - "新买了游戏手柄"
    - "排位连赢三把"
    - "买的游戏都没空玩"
    - "我主要玩休闲手游"
    ask:
    - "哪个游戏世界你愿意住进去？"
    - "支线最容易让人分心，你会直奔主线吗？"
    - "你玩游戏是图剧情、挑战，还是有人一起？"
    - "游戏配乐很难忘，你脑子里常响哪段？"
    - "哪款游戏你想失忆了重玩一遍？"
    - "没玩的游戏总会越攒越多，你下一个想开哪个？"
    - "“最后一把”大概是最靠不住的一句话。"
    - "想听听你赢得最不容易的那一次。"
    view:
    - "游戏是能让人半路跑去闲逛的故事。你玩什么？"
    - "我偏爱那种奖励好奇心的游戏。哪款最让你上头？"
astronomy:
  en:
    words: ["astronomy", "stargazing", "telescope", "nebula", "constellation", "meteor shower", "milky way", "astrophotography", "eyepiece", "light pollution", "dark sky", "andromeda", "orion", "eclipse", "observatory", "star chart", "saturn's rings"]
    say:
    - "I saw Saturn's rings"
    - "I set up the telescope"
    - "light pollution is bad here"
    - "we watched a meteor shower"
    - "I found the Orion nebula"
    - "I'm trying astrophotography"
    - "the Milky Way was clear"
    - "I know a few constellations"
    ask:
    - "What do you look for first on a clear night?"
    - "Eyes take a while to adjust to the dark. How do you pass the wait?"
    - "Where's the darkest sky you've stood under?"
    - "Clouds have terrible timing. What have they made you miss?"
    - "Do you find your way by chart, app or memory?"
    - "The Moon changes every night. Do you have a favourite phase?"
    - "I never tire of the thought that starlight is old news."
    - "I'm curious which sight you'd show someone who had never looked up."
    view:
    - "Looking at the stars is looking into the past, free of charge. Do you go stargazing?"
    - "I have a soft spot for Saturn, which hardly looks real. What fascinates you up there?"
  zh:
    words: ["天文", "观星", "看星星", "天文望远镜", "星云", "流星雨", "银河", "光污染", "目镜", "赤道仪", "猎户座", "土星环", "月食", "日食", "星图", "深空", "天文台"]
    say:
    - "我看到土星环了"
    - "刚架好天文望远镜"
    - "这边光污染太重"
    - "我们去看了流星雨"
    - "找到了猎户座星云"
    - "在学深空摄影"
    - "昨晚银河特别清楚"
    - "我对着星图认星星"
    ask:
    - "晴朗的夜里，你抬头先找什么？"
    - "眼睛适应黑暗要一会儿，你等的时候干吗？"
    - "你见过最好的星空在哪儿？"
    - "云总来得不是时候，它害你错过什么了吗？"
    - "你认星靠星图、软件还是记性？"
    - "月亮每晚都不同，你最爱什么月相？"
    - "星光走了那么多年才到，这事我怎么想都不腻。"
    - "挺好奇你会先带新手看哪个天体。"
    view:
    - "抬头看星星，其实是在看过去。你喜欢观星吗？"
    - "我偏爱土星，漂亮得不像真的。你对什么天体最好奇？"
birdwatching:
  en:
    words: ["birdwatching", "birding", "birder", "birdwatcher", "bird feeder", "bird hide", "binoculars", "warbler", "kingfisher", "heron", "woodpecker", "life list", "birdsong", "plumage", "dawn chorus", "nest box", "goldfinch", "ebird"]
    say:
    - "I saw a kingfisher"
    - "I go birding at dawn"
    - "warblers all look alike"
    - "I got new binoculars"
    - "goldfinches visit the feeder"
    - "my life list is at two hundred"
    - "we sat in the bird hide"
    - "I'm learning birdsong"
    ask:
    - "Which bird are you still hoping to see?"
    - "Many birds are heard before they're seen. How good is your ear?"
    - "Do you keep a list or just enjoy the view?"
    - "Migration changes the whole cast. Which season do you like best?"
    - "Which common bird deserves more admiration?"
    - "Small brown birds humble everyone. How do you tell them apart?"
    - "Birds do seem to leave just as the binoculars come up."
    - "I'd love to hear about the sighting that got you hooked."
    view:
    - "Birdwatching turns any walk into a treasure hunt. What do you see near you?"
    - "Birds are living dinosaurs, which improves every pigeon. Do you have a favourite?"
  zh:
    words: ["观鸟", "鸟友", "拍鸟", "候鸟", "翠鸟", "白鹭", "啄木鸟", "柳莺", "猛禽", "鸟种", "鸟类图鉴", "喂鸟器", "双筒望远镜", "水鸟", "戴胜", "鸟鸣", "鸟巢箱"]
    say:
    - "今天看到翠鸟了"
    - "我一早去湿地观鸟"
    - "柳莺长得都差不多"
    - "换了个双筒望远镜"
    - "喂鸟器来了新客人"
    - "记录了两百个鸟种"
    - "候鸟陆续到了"
    - "在学着听鸟鸣认鸟"
    ask:
    - "你最盼着见到哪种鸟？"
    - "鸟常常先闻其声，你能听出几种？"
    - "你会做记录，还是看看就好？"
    - "一到迁徙季就换一批面孔，你最爱哪个季节？"
    - "哪种常见的鸟你觉得被低估了？"
    - "褐色的小鸟最难认，你靠什么分辨？"
    - "鸟好像专挑望远镜举起来的时候飞走。"
    - "想听听让你迷上观鸟的那一只。"
    view:
    - "会观鸟的人，散步都像寻宝。你家附近有什么鸟？"
    - "鸟是恐龙的后代，这么一想麻雀都威风了。你喜欢哪种？"
beekeeping:
  en:
    words: ["beekeeping", "beekeeper", "beehive", "apiary", "queen bee", "my bees", "honeybee", "varroa", "honeycomb", "beeswax", "bee suit", "brood box", "honey harvest", "honey extractor", "propolis", "worker bee", "nectar flow"]
    say:
    - "I keep two beehives"
    - "I spotted the queen bee"
    - "my bees swarmed in May"
    - "we extracted the honey"
    - "I treated for varroa"
    - "the brood looks healthy"
    - "I got a new bee suit"
    - "I save the beeswax"
    ask:
    - "Which flowers do your bees seem to favour?"
    - "Colonies have their own tempers. How would you describe yours?"
    - "Are you any good at spotting the queen?"
    - "Honey changes with the forage. What's your local flavour?"
    - "What do the neighbours make of the bees?"
    - "A hive's hum says a lot. What do you listen for?"
    - "I could happily hear about the comings and goings at a hive entrance."
    - "Bees never seem to have read the beekeeping books."
    view:
    - "Honeybees give directions by dancing, which I find wonderful. Do you keep any?"
    - "Beekeeping means managing thousands of staff who ignore you. What draws you to it?"
  zh:
    words: ["养蜂", "蜂箱", "蜂王", "蜂群", "蜂场", "摇蜜", "取蜜", "分蜂", "蜂螨", "巢脾", "蜂蜡", "蜜源", "中蜂", "意蜂", "工蜂", "防蜂服", "蜂农"]
    say:
    - "我养了两箱中蜂"
    - "今天找到蜂王了"
    - "五月分蜂了一次"
    - "周末在摇蜜"
    - "刚治过蜂螨"
    - "蜂群状态不错"
    - "换了新的防蜂服"
    - "蜂蜡我都留着"
    ask:
    - "你的蜜蜂最爱采什么花？"
    - "每群蜂脾气都不同，你的温顺吗？"
    - "你找蜂王的眼力怎么样？"
    - "蜜源不同味道就不同，你那儿的蜜什么味？"
    - "邻居对你养蜂怎么看？"
    - "蜂箱里的嗡嗡声有不少信息，你听得出来吗？"
    - "巢门口进进出出的那些事，我很愿意多听听。"
    - "蜜蜂好像从来不照养蜂书上写的来。"
    view:
    - "蜜蜂靠跳舞指路，我觉得太妙了。你养蜂吗？"
    - "养蜂像管着几万个不听指挥的员工。你对哪方面感兴趣？"
family-history:
  en:
    words: ["genealogy", "family tree", "family history", "ancestor", "ancestry", "census record", "parish record", "parish register", "dna test", "great-great-grandfather", "great-great-grandmother", "distant cousin", "lineage", "descendant", "passenger list", "old records"]
    say:
    - "I'm tracing my family tree"
    - "I found them in the census"
    - "my ancestors were weavers"
    - "the parish records stop in 1790"
    - "a DNA test found a cousin"
    - "our surname changed spelling"
    - "I got back six generations"
    - "I found her on a passenger list"
    ask:
    - "Which ancestor would you most like to meet?"
    - "Family legends drift over time. Have you been able to check any?"
    - "Who is the keeper of your old photographs?"
    - "Names often repeat down the generations. Do any in yours?"
    - "Is there an ancestral place you'd like to visit?"
    - "Old records leave plenty out. What do you most wish they'd written down?"
    - "I like how one line in a record can bring a person back into view."
    - "Most family trees have a mystery branch, and I'm curious about yours."
    view:
    - "Family history is detective work where you're related to the suspects. Have you looked into yours?"
    - "Ordinary lives get fascinating after a century or so. How far back can you go?"
  zh:
    words: ["家谱", "族谱", "家族史", "祖先", "祖籍", "寻根", "祠堂", "字辈", "修谱", "祖上", "高祖父", "宗亲", "地方志", "祖辈", "世系", "迁徙史", "祖源"]
    say:
    - "我在整理家谱"
    - "在地方志里查到了祖先"
    - "祖上是做织布的"
    - "族谱只记到清朝"
    - "寻根时认了个宗亲"
    - "我们家按字辈起名"
    - "往上查到了六代"
    - "回祖籍看了祠堂"
    ask:
    - "你最想见见哪一位祖辈？"
    - "家里的传说常会越传越神，你考证过吗？"
    - "家里的老照片都由谁保管？"
    - "名字里常藏着传承，你们家有讲究吗？"
    - "有没有哪个祖辈住过的地方你想去看看？"
    - "旧记录总是太简略，你最希望多记下什么？"
    - "短短一行字就是一个人的一生，想想很动人。"
    - "每个家族好像都有一支说不清的，挺好奇你家的。"
    view:
    - "查家史像破案，线索全是自家人。你查过吗？"
    - "普通人的日子隔上百年就成了故事。你家能追溯到哪一代？"
fashion:
  en:
    words: ["fashion", "outfit", "capsule wardrobe", "streetwear", "vintage clothes", "blazer", "accessorise", "handbag", "sneakers", "catwalk", "designer label", "personal style", "denim", "clothes shopping", "trench coat", "colour analysis"]
    say:
    - "I plan my outfits ahead"
    - "I'm building a capsule wardrobe"
    - "I found a great blazer"
    - "I mostly wear vintage clothes"
    - "I love streetwear"
    - "these boots go with everything"
    - "I follow fashion week"
    - "I'm wearing more colour"
    ask:
    - "Which piece of clothing feels most like you?"
    - "Trends keep coming back. Which would you welcome?"
    - "Do you build an outfit from the shoes up or the top down?"
    - "Each season has its clothes. Which do you like dressing for?"
    - "Whose wardrobe would you borrow for a week?"
    - "Fit changes everything. Do you ever get things altered?"
    - "I think good pockets are badly underrated."
    - "I'd like to hear about the oldest thing you still love wearing."
    view:
    - "Clothes say something before their wearer does. How would you describe your style?"
    - "I like how fashion keeps rediscovering its own attic. Do you follow trends?"
  zh:
    words: ["穿搭", "时尚", "时装", "潮牌", "古着", "胶囊衣橱", "配饰", "单品", "叠穿", "版型", "穿衣风格", "风衣", "球鞋", "汉服", "买衣服", "百搭", "显瘦"]
    say:
    - "我会提前想好穿搭"
    - "在整理胶囊衣橱"
    - "这件西装版型很好"
    - "我常穿古着"
    - "最近喜欢潮牌"
    - "这双靴子很百搭"
    - "每年都看时装周"
    - "秋天最适合叠穿"
    ask:
    - "哪件衣服穿上最像你自己？"
    - "流行总会绕回来，你盼着哪种回潮？"
    - "你搭衣服先定鞋，还是先定上衣？"
    - "四季各有穿法，你最爱哪一季？"
    - "要是能借一周衣柜，你想借谁的？"
    - "合身最要紧，你会拿衣服去改吗？"
    - "我觉得好用的口袋被严重低估了。"
    - "想听听你穿得最久还喜欢的那一件。"
    view:
    - "人还没开口，衣服先打了招呼。你是什么风格？"
    - "时尚总在翻自己的旧箱子，挺有趣。你跟潮流吗？"
meditation:
  en:
    words: ["meditation", "meditate", "meditating", "meditated", "mindfulness", "breathwork", "body scan", "mantra", "zazen", "vipassana", "silent retreat", "breathing exercise", "loving kindness", "meditation cushion", "headspace app", "mindful"]
    say:
    - "I meditate every morning"
    - "my mind wanders when I sit"
    - "I do a body scan at night"
    - "I went on a silent retreat"
    - "I just follow my breath"
    - "mindfulness helps me slow down"
    - "I use guided meditations"
    - "I repeat a mantra"
    ask:
    - "Do you prefer a guiding voice or silence?"
    - "Minds wander, even practised ones. Where does yours go?"
    - "What helps you settle at the start of a sit?"
    - "Quiet makes small sounds stand out. Which do you notice?"
    - "Does any of the calm follow you into the day?"
    - "Some people meditate while walking. Does moving or stillness suit you?"
    - "I like that beginning again is the whole exercise."
    - "Ten minutes can apparently be very different lengths on different days."
    view:
    - "Meditation is simple to describe and famously hard to do. Have you tried it?"
    - "I like the idea of a few minutes with nothing to achieve. What interests you about it?"
  zh:
    words: ["冥想", "正念", "打坐", "静坐", "禅修", "内观", "观呼吸", "身体扫描", "呼吸练习", "蒲团", "止语", "坐禅", "杂念", "觉察", "颂钵", "入定"]
    say:
    - "我每天早上冥想"
    - "打坐时杂念很多"
    - "睡前做身体扫描"
    - "参加过一次禅修"
    - "就是简单地观呼吸"
    - "正念让我慢下来"
    - "我跟着音频静坐"
    - "新买了个蒲团"
    ask:
    - "你喜欢有人引导，还是安安静静地坐？"
    - "练得再久也会走神，你的念头爱往哪儿跑？"
    - "刚坐下时，什么最能帮你静下来？"
    - "一安静，小声音就清楚了，你会听到什么？"
    - "那份平静能带进一天的生活里吗？"
    - "有人走路也能冥想，你适合动还是静？"
    - "走神了再回来就算练习，我很喜欢这一点。"
    - "同样是十分钟，每天的长短好像都不一样。"
    view:
    - "冥想说起来简单，做起来可不容易。你试过吗？"
    - "每天留几分钟什么都不求，挺好的。你为什么对它感兴趣？"
volunteering:
  en:
    words: ["volunteer", "volunteering", "volunteered", "voluntary work", "food bank", "soup kitchen", "charity shop", "fundraising", "fundraiser", "litter pick", "beach clean", "charity work", "befriending", "community project", "homeless shelter", "nonprofit"]
    say:
    - "I volunteer at the food bank"
    - "we did a beach clean"
    - "I sort donations"
    - "our fundraiser went well"
    - "I do a shift in the charity shop"
    - "we need more volunteers"
    - "I help at a soup kitchen"
    - "I visit older people for a charity"
    ask:
    - "What made you choose the cause you help?"
    - "Volunteering brings unlikely people together. Who have you enjoyed meeting?"
    - "Which of your skills has turned out useful?"
    - "Much of the work goes unseen. What would surprise an outsider?"
    - "What would you tell someone thinking of signing up?"
    - "Small groups stretch things a long way. What could yours use most?"
    - "I'd like to hear about a moment that made the hours worthwhile."
    - "So much depends on a few people simply turning up."
    view:
    - "A lot of the world runs on people giving a spare afternoon. Do you volunteer?"
    - "I admire anyone who sees a job and just pitches in. Which cause matters to you?"
  zh:
    words: ["志愿者", "义工", "志愿服务", "做公益", "支教", "义卖", "募捐", "敬老院", "净滩", "捐物资", "公益活动", "志愿活动", "慈善", "社区服务", "救助站", "志愿时长"]
    say:
    - "我在社区做志愿者"
    - "周末去净滩了"
    - "帮忙整理捐来的物资"
    - "这次义卖很顺利"
    - "暑假去支教"
    - "我们还缺义工"
    - "每月去一次敬老院"
    - "做公益三年了"
    ask:
    - "你当初为什么选了这个方向帮忙？"
    - "做志愿者能遇到各种人，谁让你印象最深？"
    - "你的哪项本事意外派上了用场？"
    - "很多活都在幕后，哪些是外人想不到的？"
    - "有人想报名的话，你会跟他说什么？"
    - "公益团队常常精打细算，你们最缺什么？"
    - "想听听哪个瞬间让你觉得特别值。"
    - "好多事能办成，靠的就是几个人每次都到。"
    view:
    - "很多好事是靠大家匀出一个下午做成的。你做过志愿者吗？"
    - "我很佩服愿意搭把手的人。你最关心哪类公益？"
jewellery-making:
  en:
    words: ["jewellery making", "jewelry making", "beading", "beadwork", "seed bead", "silversmithing", "wire wrapping", "jump ring", "cabochon", "bezel", "making earrings", "silver clay", "friendship bracelet", "stone setting", "resin pendant", "clasp"]
    say:
    - "I make my own earrings"
    - "I spilled the seed beads"
    - "I'm taking a silversmithing class"
    - "I set my first cabochon"
    - "wire wrapping is fiddly"
    - "the bracelet needs a clasp"
    - "I cast a resin pendant"
    - "I'm out of jump rings"
    ask:
    - "Do you wear your own pieces or give them away?"
    - "One bead or stone can suggest a whole design. Where do you start?"
    - "Are you drawn to delicate pieces or bold ones?"
    - "Tiny parts love to escape. How do you keep them in order?"
    - "Which material would you love to work with?"
    - "Jewellery often marks an occasion. Have you made any for one?"
    - "Being asked where you bought something you made must be lovely."
    - "I'm curious which colours keep finding their way into your pieces."
    view:
    - "People have been stringing beads for tens of thousands of years. Do you make jewellery?"
    - "Jewellery is sculpture small enough to wear. What would you make?"
  zh:
    words: ["串珠", "做首饰", "手作首饰", "金工", "绕线", "米珠", "银饰制作", "编手绳", "做耳环", "滴胶", "镶嵌", "开口圈", "做手链", "做发簪", "缠花", "银黏土"]
    say:
    - "我自己做耳环"
    - "米珠撒了一地"
    - "报了个金工课"
    - "第一次镶嵌宝石"
    - "绕线特别费眼"
    - "做手链还差个扣"
    - "用滴胶做了吊坠"
    - "最近迷上串珠"
    ask:
    - "做好的首饰你自己戴还是送人？"
    - "一颗珠子就能带出整个设计，你从哪儿想起？"
    - "你偏爱秀气的，还是夸张一点的？"
    - "小配件最容易跑丢，你怎么收？"
    - "你最想试试什么材料？"
    - "首饰常用来纪念日子，你专门做过吗？"
    - "自己做的被人问在哪儿买的，一定很得意。"
    - "挺好奇你的作品里最常出现什么颜色。"
    view:
    - "人类几万年前就开始串珠子了。你自己做首饰吗？"
    - "首饰是能戴在身上的小雕塑。你想做一件什么？"
paper-crafts:
  en:
    words: ["origami", "papercraft", "paper craft", "scrapbook", "scrapbooking", "card making", "washi tape", "bullet journal", "bookbinding", "quilling", "paper cutting", "paper crane", "collage", "cardstock", "rubber stamp", "junk journal"]
    say:
    - "I folded a paper crane"
    - "my scrapbook is nearly full"
    - "I bought more washi tape"
    - "I make my own birthday cards"
    - "I tried bookbinding"
    - "this origami has sixty steps"
    - "I decorate my bullet journal"
    - "I'm cutting bits for a collage"
    ask:
    - "What kind of paper can you never resist?"
    - "Scraps always look useful. How small is too small to keep?"
    - "Do you plan a design or play until it looks right?"
    - "Paper remembers every crease. How do you rescue a slip?"
    - "Who would most appreciate something you'd made from paper?"
    - "Craft supplies tend to spread. How much table is left?"
    - "I admire how far one flat sheet can go."
    - "I'd love to hear about your fiddliest paper creation."
    view:
    - "Paper is cheap, patient and full of possibilities. Do you fold, cut or stick?"
    - "I have a soft spot for anything made from a single sheet. What do you like making?"
  zh:
    words: ["折纸", "剪纸", "手账", "手帐", "和纸胶带", "纸艺", "衍纸", "千纸鹤", "拼贴", "剪贴簿", "做贺卡", "手工书", "橡皮章", "卡纸", "纸雕", "窗花"]
    say:
    - "折了一罐千纸鹤"
    - "手账快写满了"
    - "又买了和纸胶带"
    - "我自己做贺卡"
    - "试着装订手工书"
    - "这个折纸有六十步"
    - "跟奶奶学剪纸"
    - "在攒拼贴的素材"
    ask:
    - "什么样的纸你见了就想买？"
    - "碎纸片看着都有用，多小的你才舍得扔？"
    - "你是先想好样子，还是边做边看？"
    - "纸一折就留痕，失手了你怎么补救？"
    - "你做的纸艺最想送给谁？"
    - "材料总会越铺越开，你的桌子还剩多少？"
    - "一张平平的纸能变出那么多花样，我很佩服。"
    - "想听听你做过最费工夫的一件。"
    view:
    - "纸又便宜又百变。你喜欢折、剪还是贴？"
    - "我很喜欢只用一张纸做成的东西。你爱做什么？"
candles-and-soap:
  en:
    words: ["candle making", "making candles", "soap making", "soapmaking", "making soap", "soy wax", "wick", "fragrance oil", "essential oil", "cold process", "lye", "bath bomb", "wax melt", "soap mould", "scent throw", "homemade soap", "shea butter"]
    say:
    - "I poured six candles"
    - "the soap has to cure"
    - "I use soy wax"
    - "the wick was too small"
    - "I tried cold process soap"
    - "I blend essential oils"
    - "I made bath bombs"
    - "I got new soap moulds"
    ask:
    - "Which scent do you keep coming back to?"
    - "Smells bring back places. Is there one you'd like to capture?"
    - "Do you care more about the look or the fragrance?"
    - "Small changes can alter a whole batch. Do you keep notes?"
    - "Who tests your creations for you?"
    - "Setting and curing take patience. Are you tempted to peek?"
    - "I imagine your home announces the hobby from the front door."
    - "I'd like to hear about your oddest scent experiment."
    view:
    - "Candles and soap are chemistry that makes a good present. Have you made either?"
    - "I like crafts that are meant to be used up. Which scents do you love?"
  zh:
    words: ["手工皂", "做蜡烛", "香薰蜡烛", "大豆蜡", "烛芯", "冷制皂", "皂基", "皂化", "精油", "调香", "晾皂", "做肥皂", "蜡片", "扩香石", "皂模", "融蜡"]
    say:
    - "今天做了六个香薰蜡烛"
    - "手工皂还得晾一个月"
    - "我用的是大豆蜡"
    - "烛芯选细了"
    - "第一次做冷制皂"
    - "自己用精油调香"
    - "皂化得挺顺利"
    - "买了新的皂模"
    ask:
    - "哪种香味你怎么都闻不腻？"
    - "气味最能勾起回忆，你想还原哪种味道？"
    - "你更在意造型还是香气？"
    - "配方差一点，成品就不同，你会记笔记吗？"
    - "做好了一般谁帮你试用？"
    - "等成型很考验耐心，你会忍不住去看吗？"
    - "我猜一进你家门，就能闻出这个爱好。"
    - "想听听你试过最古怪的香味搭配。"
    view:
    - "蜡烛和手工皂是能当礼物的化学实验。你做过吗？"
    - "我喜欢这种做来就是为了用掉的手作。你偏爱什么香？"
pickling-and-preserving:
  en:
    words: ["pickling", "pickled", "jam making", "making jam", "marmalade", "chutney", "sauerkraut", "kimchi", "kombucha", "canning", "brine", "mason jar", "pectin", "preserves", "scoby", "kefir", "lacto fermentation"]
    say:
    - "I made plum jam"
    - "the kimchi is fermenting"
    - "I pickled some cucumbers"
    - "my marmalade didn't set"
    - "the chutney needs a month"
    - "I sterilised the jars"
    - "my kombucha is fizzy"
    - "the cabbage sits in brine"
    ask:
    - "Which jar empties fastest in your house?"
    - "Preserving follows the seasons. Which crop do you wait for?"
    - "Do you use a family recipe or experiment?"
    - "Empty jars become precious. Do people give yours back?"
    - "What do you most like eating your preserves with?"
    - "Flavours change in the jar. How good are you at waiting?"
    - "A shelf of full jars must be a very reassuring sight."
    - "I'm curious about the strangest thing you've put in a jar."
    view:
    - "Preserving is a way of posting summer to winter. Do you make jam or pickles?"
    - "Salt, sugar and time can do remarkable things. Which preserve is your favourite?"
  zh:
    words: ["腌菜", "泡菜", "酸菜", "咸菜", "熬果酱", "做果酱", "泡菜坛", "腌萝卜", "康普茶", "腊肉", "灌香肠", "咸鸭蛋", "糖蒜", "剁椒", "坛子", "酸豆角", "腌制"]
    say:
    - "刚熬了一锅果酱"
    - "泡菜正在发酵"
    - "做了点腌萝卜"
    - "今年自己灌香肠"
    - "糖蒜还得等一个月"
    - "坛子先要烫干净"
    - "康普茶起泡了"
    - "酸菜是按老家做法腌的"
    ask:
    - "你家哪一罐总是最先吃完？"
    - "做这些得跟着时令走，你最盼哪一季？"
    - "你用家传的方子，还是自己琢磨？"
    - "空罐子总不够用，送出去的还收得回来吗？"
    - "自己做的这些，你最爱配什么吃？"
    - "味道会在罐子里慢慢变，你等得住吗？"
    - "一排装得满满的罐子，看着一定很踏实。"
    - "挺好奇你往罐子里装过最特别的是什么。"
    view:
    - "腌菜和果酱，像是把夏天寄给冬天。你自己做吗？"
    - "盐、糖加上时间，本事可真大。你最爱哪种腌味？"
flower-arranging:
  en:
    words: ["flower arranging", "flower arrangement", "floristry", "ikebana", "floral foam", "cut flowers", "dried flowers", "pressed flowers", "wreath making", "kenzan", "flower market", "posy", "centrepiece", "floral design", "hand-tied", "foliage"]
    say:
    - "I take a flower arranging class"
    - "I went to the flower market"
    - "I'm learning ikebana"
    - "I made a wreath"
    - "I trim the stems at an angle"
    - "I keep dried flowers"
    - "the bouquet needs more foliage"
    - "I did the table centrepieces"
    ask:
    - "Which flower do you find hardest to walk past?"
    - "The vase changes everything. Do you have a favourite?"
    - "Are your arrangements spare or overflowing?"
    - "Leaves and twigs do a lot of quiet work. What greenery do you like?"
    - "Where at home do flowers look best?"
    - "Each season brings different stems. Which do you look forward to?"
    - "Tulips keep growing in the vase, so they rather arrange themselves."
    - "I'd like to hear about a colour pairing that surprised you."
    view:
    - "Flower arranging is an art that knows it only has a week. Do you do any?"
    - "Three stems in the right jar can change a room. Which flowers do you love?"
  zh:
    words: ["插花", "花艺", "花道", "鲜切花", "花泥", "剑山", "干花", "压花", "花材", "醒花", "花束", "花市", "配叶", "花器", "做花环", "瓶插"]
    say:
    - "我在上插花课"
    - "一早去花市挑花材"
    - "最近在学花道"
    - "用干花做了个花环"
    - "买回来先醒花"
    - "剑山有点小了"
    - "这个花束还缺配叶"
    - "每周都订鲜切花"
    ask:
    - "哪种花你见了就走不动？"
    - "换个花器感觉就不同，你最爱用哪个？"
    - "你喜欢疏朗留白，还是满满当当？"
    - "枝叶常常是幕后功臣，你爱用什么配叶？"
    - "花摆在家里哪儿最好看？"
    - "每季都有不同的花材，你最盼哪种？"
    - "郁金香插进瓶里还会长，很有自己的主意。"
    - "想听听哪次配色让你意外地喜欢。"
    view:
    - "插花明知只能美几天，还是认认真真，我很喜欢。你玩花艺吗？"
    - "三两枝花就能让屋子变样。你最爱什么花？"
magic-tricks:
  en:
    words: ["magic trick", "card trick", "coin trick", "sleight", "magician", "close-up magic", "misdirection", "palming", "double lift", "false shuffle", "cardistry", "mentalism", "conjuring", "magic club", "stage magic", "coin vanish"]
    say:
    - "I learnt a new card trick"
    - "my double lift is improving"
    - "I practise palming coins"
    - "I did magic at a party"
    - "misdirection is the hard part"
    - "I joined a magic club"
    - "I prefer close-up magic"
    - "I rehearse sleights in the mirror"
    ask:
    - "Who is your toughest audience for a trick?"
    - "The patter matters as much as the hands. What's your style?"
    - "Do you still enjoy being fooled?"
    - "A one-second move can take months. How do you practise?"
    - "Which trick would you do with no warning at all?"
    - "Even good magicians fumble. How do you cover a slip?"
    - "Keep the secrets, but I'd love to hear your best audience reaction."
    - "Magic is a rare skill where the best work goes unnoticed."
    view:
    - "Magic is the one kind of deception people say thank you for. Do you know any tricks?"
    - "I like that a coin and some practice can astonish a room. Do you perform or watch?"
  zh:
    words: ["魔术", "变魔术", "魔术师", "纸牌魔术", "硬币魔术", "近景魔术", "花切", "错误引导", "假洗", "魔术道具", "心灵魔术", "藏牌", "魔术社", "变戏法", "双翻", "控牌"]
    say:
    - "新学了个纸牌魔术"
    - "双翻越来越顺了"
    - "在练硬币魔术"
    - "聚会上变了个魔术"
    - "错误引导最难"
    - "我加入了魔术社"
    - "更喜欢近景魔术"
    - "对着镜子练控牌"
    ask:
    - "你身边哪位观众最难骗？"
    - "台词和手法一样重要，你是什么风格？"
    - "你现在还享受被魔术骗到吗？"
    - "一秒的动作可能要练几个月，你怎么练？"
    - "突然让你露一手，你会变哪个？"
    - "高手也会失手，你一般怎么圆场？"
    - "秘密你留着，我想听听观众最精彩的反应。"
    - "魔术这门功夫，练得越好越没人看得见。"
    view:
    - "被骗了还鼓掌，大概只有魔术做得到。你会变吗？"
    - "一枚硬币就能让满屋人惊叹。你爱看还是爱变？"
cosplay:
  en:
    words: ["cosplay", "cosplayer", "cosplaying", "cosplayed", "comic con", "eva foam", "worbla", "wig styling", "prop making", "foam armour", "costume making", "anime convention", "costume contest", "larp", "in costume", "prop sword"]
    say:
    - "I'm making a cosplay"
    - "the armour is EVA foam"
    - "I styled the wig"
    - "we're going to comic con"
    - "my prop sword needs paint"
    - "I entered the costume contest"
    - "we did a group cosplay"
    - "I was in costume all day"
    ask:
    - "What makes you choose a character?"
    - "Character designers rarely consider gravity. Which detail has tested you most?"
    - "Do you act the part or just wear the look?"
    - "Household objects make surprising props. What have you repurposed?"
    - "Which costume would you attempt with unlimited time?"
    - "Big costumes complicate small things. How do you manage sitting down?"
    - "Being recognised by another fan must make the work worthwhile."
    - "I gather many costumes are finished the night before, with glue."
    view:
    - "Cosplay is tailoring, sculpture and acting in one hobby. Have you tried it?"
    - "I love the devotion in recreating every last buckle. Who would you dress as?"
  zh:
    words: ["漫展", "角色扮演服", "出角色", "假毛", "做道具", "cos服", "出cos", "玩cos", "正片", "场照", "妆娘", "毛娘", "试妆", "返图", "道具师"]
    say:
    - "我在做cos服"
    - "盔甲道具是泡沫板做的"
    - "假毛刚修好"
    - "下个月去漫展"
    - "熬夜做道具"
    - "周末约了拍正片"
    - "我们几个一起出cos"
    - "摄影给我返图了"
    ask:
    - "你选角色最看重什么？"
    - "角色设计常常不管重力，哪个细节最难还原？"
    - "换上衣服后，你会连神态一起演吗？"
    - "日用品常能变成道具，你改造过什么？"
    - "时间管够的话，你最想出谁？"
    - "衣服一复杂，坐下都难，你怎么撑一整天？"
    - "被同好一眼认出来，应该特别开心。"
    - "听说不少装备都是前一晚靠胶水赶出来的。"
    view:
    - "玩cos得会裁缝、手工加表演，真全能。你试过吗？"
    - "连一颗扣子都要还原，这份热爱很动人。你想扮谁？"
home-audio:
  en:
    words: ["hi-fi", "hifi", "audiophile", "turntable", "record player", "vinyl", "stylus", "tonearm", "valve amp", "tube amp", "dac", "subwoofer", "bookshelf speaker", "soundstage", "phono", "lossless", "headphone amp"]
    say:
    - "I set up my turntable"
    - "the stylus needs replacing"
    - "I bought a valve amp"
    - "I moved the speakers apart"
    - "I clean my vinyl carefully"
    - "the new DAC sounds clearer"
    - "my hi-fi is all second hand"
    - "the subwoofer is too boomy"
    ask:
    - "Which track do you use to test a system?"
    - "The room shapes the sound. Have you moved furniture for your ears?"
    - "Do you like a warm sound or every last detail?"
    - "Good equipment reveals small things. What have you newly heard in an old song?"
    - "Which upgrade made the biggest difference?"
    - "Listening can be an activity in itself. When do you get the chance?"
    - "I gather the final upgrade is always the next one."
    - "I'd like to hear about your ideal listening corner."
    view:
    - "I like a hobby built around sitting still and listening properly. What's your setup?"
    - "A wiggly groove holding a whole orchestra still amazes me. Records or streaming for you?"
  zh:
    words: ["音响", "发烧友", "黑胶", "唱片机", "唱针", "胆机", "功放", "耳放", "解码器", "书架箱", "低音炮", "声场", "无损音质", "煲机", "音箱", "唱臂", "听感"]
    say:
    - "唱片机装好了"
    - "唱针该换了"
    - "入了一台胆机"
    - "把音箱拉开了一点"
    - "黑胶我都仔细清洗"
    - "新解码器声场更宽"
    - "这套音响全是二手的"
    - "低音炮有点轰头"
    ask:
    - "你试音必放哪一首？"
    - "房间也会影响声音，你为此挪过家具吗？"
    - "你喜欢温暖的声音，还是细节分明的？"
    - "好设备能放出小细节，你在老歌里有新发现吗？"
    - "哪次升级的变化最明显？"
    - "专心听音乐也是件正事，你一般什么时候听？"
    - "听说“最后一次升级”永远是下一次。"
    - "想听听你理想中的听音角落是什么样。"
    view:
    - "为了好好听首歌这么用心，我很欣赏。你用什么设备？"
    - "一圈细纹里能装下整个乐队，真奇妙。你听黑胶吗？"
