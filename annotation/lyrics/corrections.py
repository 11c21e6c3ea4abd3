"""Where pypinyin's dictionaries are silent or wrong for sung Mandarin."""

# Variants, and the radicals that text copied from a PDF has in place of characters. Unicode
# normalisation folds the other radicals, but not these.
LOOK_ALIKES = dict(
    zip(
        "𠮷⺁⺇⺎⺏⺐⺒⺓⺛⺜⺝⺞⺠⺢⺩⺫⺬⺮⺯⺱⺲⺴⺵⺶⺷⺸⺹⺺⺻⺼⺽⻁⻂⻃⻄⻅⻆⻇⻉⻊⻋⻑⻒⻓⻔⻗⻘⻙⻚⻛⻜⻝⻡⻢⻣⻤⻥⻦⻧⻨⻩⻪⻫⻬⻭⻮⻯⻰⻱⻲",
        "吉厂几兀尣尢巳幺旡日月歹民水王目示竹糸网网网网羊羊羊老聿聿肉臼虎衣西西见角角贝足车長長长门雨青韦页风飞食首马骨鬼鱼鸟卤麦黄黾齐齐齿齿龙龙龟龟",
        strict=True,
    )
)

# The everyday readings of a character that stands in no known word, the likeliest in a song first.
CHARACTERS = {
    "了": "le5 liao3",
    "似": "si4 shi4",
    "佛": "fo2",
    "呱": "gua1",
    "嗯": "en1 en4",
    "地": "di4 de5",
    "处": "chu4 chu3",
    "尽": "jin4 jin3",
    "差": "cha4 chai1",
    "干": "gan1 gan4",
    "幹": "gan4",
    "弹": "tan2 dan4",
    "得": "de5 de2 dei3",
    "曲": "qu3 qu1",
    "没": "mei2 mo4",
    "着": "zhe5 zhao2 zhuo2",
    "乐": "le4 yue4",
    "著": "zhe5 zhao2 zhuo2",
    "薄": "bo2 bao2",
    "血": "xue4 xie3",
    "行": "xing2 hang2",
    "觉": "jue2 jiao4",
    "角": "jiao3 jue2",
    "谁": "shui2 shei2",
    "还": "hai2 huan2",
    "都": "dou1 du1",
    "铺": "pu1 pu4",
    "长": "chang2 zhang3",
    "露": "lu4 lou4",
}

WORDS = {
    # The dictionary has a rarer word of the same spelling, or a slip.
    "同行": "tong2 xing2",
    "当月": "dang1 yue4",
    "教会": "jiao1 hui4",
    "无处": "wu2 chu4",
    "更深": "geng4 shen1",
    "泄露": "xie4 lou4",
    "着手": "zhe5 shou3",
    "着眼": "zhe5 yan3",
    "着风": "zhe5 feng1",
    "落下": "luo4 xia4",
    "落了": "luo4 le5",
    "落子": "luo4 zi3",
    "褪色": "tui4 se4",
    "都会": "dou1 hui4",
    # The dictionary lacks these.
    "多少年": "duo1 shao3 nian2",
    "发丝": "fa4 si1",
    "一只": "yi1 zhi1",
    "两只": "liang3 zhi1",
    "几只": "ji3 zhi1",
    "两行": "liang3 hang2",
    "几行": "ji3 hang2",
    "千行": "qian1 hang2",
    "相似的": "xiang1 si4 de5",
    "类似的": "lei4 si4 de5",
    "大都会": "da4 du1 hui4",
    "好觉": "hao3 jiao4",
    "弹珠": "dan4 zhu1",
    "得不到": "de2 bu4 dao4",
    "找不着": "zhao3 bu4 zhao2",
    "睡不着": "shui4 bu4 zhao2",
    "教我": "jiao1 wo3",
    "数着": "shu3 zhe5",
    "重来": "chong2 lai2",
    "重写": "chong2 xie3",
    "长出": "zhang3 chu1",
    "长成": "zhang3 cheng2",
    "长满": "zhang3 man3",
    "长不大": "zhang3 bu4 da4",
}
