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

# The reading of a character that stands in no known word.
CHARACTERS = {
    "嗯": "en1 en4",
    "著": "zhe5",
}

WORDS = {
    "褪色": "tui4 se4",
}
