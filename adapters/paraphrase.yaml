# What tells a paraphrase of a prompt from a near miss. Model-written. The entries are regular
# expressions over folded text; English ones match whole words.

# Two texts must agree on each of these. They are tried in order, and what matches is used up.
marks:
  "": >-
    能不能|可不可以|是不是|有没有|要不要|会不会|行不行|好不好|支不支持|需不需要|用不用|不好意思|(?:不|没)(?=[?？]?$)|or not|
    may(?= i| we)|do(?:n't| not) (?:know|understand)|不知道|一[下些点次个]|第一次|每次
  price: how much(?! (?:time|data|storage|space|luggage|baggage))|prices?|pricing|costs?|fees?|多少钱|(?:价[格钱位]|费用|收费|票价)(?:是?多少)?|多贵
  duration: >-
    how (?:long|soon|quickly|fast|much time|many (?:minutes|hours|days|weeks|months|years))|duration|period|
    多久|多长时间|多长|多少(?:天|时间)|(?<![哪周期])几(?:天|个?小时|分钟|个月|年)
  time: when(?= (?:am|is|are|was|were|do|does|did|can|could|will|would|should|must|to)\b|\W*$)|(?:what|which) (?:time|day|date)(?:'?s)?|when's|times?|hours|dates?|什么时[候间]|啥时候|何时|几点|几号|哪一?天|时间|日期
  place: >-
    where(?:'s)?|(?:some|any)where|location|located|how (?:do|can) (?:i|we) get to|
    哪[里儿]|(?<=[在去到])哪(?![个些一天位])|(?:什么)?地方|地点|位置|怎么[走去]
  person: who(?:'s|m)?|谁|哪位
  reason: why(?:'s)?|how come|为什么|为啥|为何
  count: how many|number of|多少|几(?=[个本张次件人位台条种份])
  not: >-
    not|no|never|without|cannot|unable|fails? to|failed to|\w+n't|(?:do|does|did|is|wo|ca|has|have)nt|
    不(?![过错])了?|没有?|无法|未
  monday: mondays?|(?:周|星期|礼拜)一
  tuesday: tuesdays?|(?:周|星期|礼拜)二
  wednesday: wednesdays?|(?:周|星期|礼拜)三
  thursday: thursdays?|(?:周|星期|礼拜)四
  friday: fridays?|(?:周|星期|礼拜)五
  saturday: saturdays?|(?:周|星期|礼拜)六
  sunday: sundays?|(?:周|星期|礼拜)[日天]
  weekend: weekends?|周末
  weekday: weekdays?|工作日

# These have no synonyms, though the encoder puts them close together. Nor has a word with a digit.
literal: >-
  january|february|march|april|may|june|july|august|september|october|november|december|
  spring|summer|autumn|winter|today|tomorrow|yesterday|morning|afternoon|evening|
  two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|hundred|first|second|third|
  north|south|east|west|[b-hj-qtv-z](?:\+\+|#)?(?<!'.)(?!-)|
  [一二两三四五六七八九十百]+(?=[号楼层月年级期人天点岁周])|[二三四五六七八九十]+|[今明昨后][天年]|[上中下]午|[春夏秋冬][天季]|[东南西北](?=[门区站校楼])

# Words for one thing that the encoder does not put close enough.
synonyms:
  deliver: ship(?:s|ped|ping|ment)?|deliver\w*|postage|发货|送货|配送|邮寄|寄送|快递|寄
  enable: (?:turn|switch|power)(?:s|ed|ing)? on|enabl\w+|activat\w+|开启|打开|启用|开通
  disable: (?:turn|switch|power)(?:s|ed|ing)? off|disabl\w+|deactivat\w+|关闭|关掉|停用
  change: chang(?:e[sd]?|ing)|updat(?:e[sd]?|ing)|edit|modify|amend|alter|修改|更改|更换|变更
  book: book(?:ed|ing)|book(?= an? )|reserv(?:e[sd]?|ations?|ing)|预[订定约]
  buy: buy(?:ing)?|purchas(?:e|ing)|购买|买
  contact: contact|reach|get in touch|(?:speak|talk) (?:to|with)|联系|联络
  login: (?:log|sign)(?:ging|ing)?[ -]?(?:in|on)(?:to)?|登[录陆入]
  register: sign(?:ing)?[ -]?up|regist(?:er|ering|ration)|enroll?|注册
  child: child(?:ren)?|kids?|小孩子?|孩子|儿童|小朋友
  deadline: deadline|due|closing date

# One text must not have the one where the other has the other.
opposites:
  - - 'on|enabl\w+|activat\w+|开'
    - 'off|disabl\w+|deactivat\w+|关|闭'
  - - 'in|into|login|signin|entry|entrance|[进入]|登录'
    - 'out|logout|signout|exit|出|退'
  - - 'to|到'
    - 'from|从'
  - - 'up|up\w+|increas\w+|rais\w+|[上升增加]'
    - 'down|down\w+|decreas\w+|reduc\w+|lower|[下降减]'
  - - 'open\w*|start\w*|begin\w*|开'
    - 'clos(?:e|es|ed|ing)|end\w*|finish\w*|stop\w*|结束|[止停]'
  - - 'before|earl\w+|前|早'
    - 'after|late\w*|后|晚'
  - - 'max\w*|most|more|over|above|larg\w+|big\w*|high\w*|最多|[大高]'
    - 'min(?:imum)?|least|less|under|below|small\w*|low\w*|最少|[小低]'
  - - 'import\w*|arriv\w+|indoor\w*|internal|domestic|内'
    - 'export\w*|depart(?:s|ures?)?|outdoor\w*|external|international|外'
  - - 'send\w*|buy\w*|deposit\w*|[买存借]'
    - 'receiv\w+|sell\w*|withdraw\w*|[卖取还]'
  - - 'm[ae]n|male|boys?|男'
    - 'wom[ae]n|female|girls?|女'
  - - 'new|next|left|新|左'
    - 'old|last|previous|right|旧|右'

# Ways of asking, and verbs that take their sense from their object. A paraphrase may differ in these.
slight: >-
  an?|the|this|that|these|those|some|any|i|me|my|we|us|our|you|your|u|ur|it|its|there|here|one|\w+'(?:m|d|ll|ve|re)|
  (?:what|how|it|that|there)'?s|what|which|how|am|is|are|was|were|be|been|being|do|does|did|have|has|had|
  can|could|would|will|shall|should|must|of|in|on|at|to|for|by|as|with|from|about|into|up|out|and|or|so|if|whether|then|
  please|pl[sz]|hi|hello|hey|thanks|thank|sorry|excuse|ok|okay|just|also|really|exactly|actually|usually|currently|now|
  tell|know|ask|wonder(?:ing)?|explain|help|like|want|wanna|need(?:ed)?|wish|try(?:ing)?|going|go|way|possible|able|
  allow(?:ed)?|permitted|available|offer(?:ed)?|provided?|get|got|give|take[sn]?|make|use|using|accept(?:ed)?|
  support(?:ed)?|served?|find|mean(?:s|ing)?|guys|
  they|them|their|he|she|his|her|when|while|during|via|through|over|(?:any|some)?things?|(?:any|some)(?:one|body)|
  still|even|ever|very|quite|keeps?|kept|supposed|required|necessary|best|options?|information|info|details|question|
  (?:kinds?|sorts?|types?) of|
  请问|(?<![申邀聘])请(?![假客])|你好|您好|你们|我们|最多|[你您我]|告诉|知道|想要|问|麻烦|谢谢|怎么办|怎么样|怎么|怎样|如何|咋|什么|啥|哪些|哪个|是否|能否|可以|能够|
  需要|应该|允许|支持|提供|办理|进行|使用|方法|办法|意思|这里|这个|这边|一般|大概|现在|才能|
  必须|可不可|能否|是不|一共|总共|到底|究竟|具体|目前|一直|总是|老是|已经|如果|要是|的话|的?时候|关于|对于|通过|以及|或者|还是|
  他们|东西|情况|问题|一[张份台件位家]|里面|怎么回事

# The same, for Chinese words that are also parts of other words.
particles: 将为成于之其对向给让从往里儿时着过得须需一啦哈呀嘞哇的地了吗呢啊吧嘛么哦是有在都还也就才能可会要想该用把被和跟与到去来个这那叫帮做
