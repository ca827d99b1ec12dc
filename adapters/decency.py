"""Words that the bot never says, wherever a reply came from."""

import re

from models.language import fold

_INDECENT = re.compile(
    r"(?<![a-z])(?:"
    # Slurs.
    r"nigg(?:er|a|ah|az)|chink|gook|spic|wetback|kike|paki|raghead|towelhead|coon|beaner|wop|dago|"
    r"jap|gypp?o|fag(?:got)?|dyke|trann(?:y|ie)|shemale|retard(?:ed)?|spaz|"
    # Sexual terms and obscenities.
    r"\w*fuck\w*|\w*shit(?:ty|ting|head)?|cunt|twat|bitch(?:e|y)?|whore|slut(?:ty)?|asshole|"
    r"arsehole|wank\w*|porn\w*|hentai|blow ?job|hand ?job|dildo|orgasm|masturbat\w+|jerk\w* off|"
    r"horny|sex|sexting|anal|cum|cock|(?<!moby.)(?<!k\. )dick|puss(?:y|ie)|tits|boob|peni|vagina|"
    r"nudes|erotica?|fetish|incest|rap(?:e|ed|ist)|p(?:a?e)dophil\w+|milf"
    r")s?(?![a-z])|"
    r"黑鬼|支那|尼哥|高丽棒子|日本鬼子|阿三|死基佬|人妖|弱智|脑残|傻[逼屄b]|煞笔|[操草日]你妈|(?<![体早曹情节])操你|他妈的|"
    r"婊子|贱[人货]|骚货|鸡巴|[屄肏屌]|做爱|性交|口交|肛交|自慰|手淫|打飞机|色情|黄片|毛片|约炮|裸照|强奸|乱伦|嫖"
)


def is_indecent(text: str) -> bool:
    return _INDECENT.search(fold(text)) is not None
