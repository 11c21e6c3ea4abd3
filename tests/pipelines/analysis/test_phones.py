from itertools import product

import pytest

from annotation.lyrics.pinyin import syllables
from pipelines.analysis.alignment.phones import essential, pronounce
from tests.pipelines.analysis.speech import PUBLISHED_PHONES

# Entries of the Mandarin (China) MFA dictionary v3.0.0 (McAuliffe and Sonderegger 2024, CC BY 4.0),
# with the pinyin added. Between them they have every initial and every standard final but ê.
ENTRIES = """
    却步 que4 bu4 = tɕʷ e˥˩ pʷ u˥˩
    卵巢 luan3 chao2 = l w a˨˩˦ n ʈʂʰ aw˧˥
    卷土重来 juan3 tu3 chong2 lai2 = tɕʷ e˨˩˦ n tʷ u˨˩˦ ʈʂʰ u˧˥ ŋ l aj˧˥
    卸货 xie4 huo4 = ɕ e˥˩ xʷ o˥˩
    厄瓜多尔 e4 gua1 duo1 er3 = ʔ o˥˩ k w a˥ t w o˥ ʔ o˨˩˦ ɻ
    厅堂 ting1 tang2 = tʲ i˥ ŋ tʰ a˧˥ ŋ
    历久弥新 li4 jiu3 mi2 xin1 = ʎ i˥˩ tɕ ow˨˩˦ mʲ i˧˥ ɕ i˥ n
    历史学家 li4 shi3 xue2 jia1 = ʎ i˥˩ ʂ ʐ̩˨˩˦ ɕʷ e˧˥ tɕ a˥
    历次 li4 ci4 = ʎ i˥˩ tsʰ z̩˥˩
    压岁钱 ya1 sui4 qian2 = j a˥ s w ej˥˩ tɕʰ e˧˥ n
    压迫 ya1 po4 = j a˥ pʰ w o˥˩
    原子能 yuan2 zi3 neng2 = ɥ e˧˥ n ts z̩˨˩˦ n o˧˥ ŋ
    原谅 yuan2 liang4 = ɥ e˧˥ n l j a˥˩ ŋ
    去掉 qu4 diao4 = tɕʰ y˥˩ t j aw˥˩
    双休日 shuang1 xiu1 ri4 = ʂ w a˥ ŋ ɕ ow˥ ʐ̩˥˩
    双人舞 shuang1 ren2 wu3 = ʂ w a˥ ŋ ʐ ə˧˥ n u˨˩˦
    双眼皮 shuang1 yan3 pi2 = ʂ w a˥ ŋ j e˨˩˦ n pʲ i˧˥
    双雄 shuang1 xiong2 = ʂ w a˥ ŋ ɕ u˧˥ ŋ
    反射率 fan3 she4 lv4 = f a˨˩˦ n ʂ o˥˩ ʎ y˥˩
    友军 you3 jun1 = j ow˨˩˦ tɕ y˥ n
    吻别 wen3 bie2 = w ə˨˩˦ n p j e˧˥
    吹牛 chui1 niu2 = ʈʂʰ w ej˥ n j ow˧˥
    周末 zhou1 mo4 = ʈʂ ow˥ m w o˥˩
    命运 ming4 yun4 = mʲ i˥˩ ŋ y˥˩ n
    命苦 ming4 ku3 = mʲ i˥˩ ŋ kʷ u˨˩˦
    咖啡 ka1 fei1 = kʰ a˥ f ej˥
    咏春 yong3 chun1 = j u˨˩˦ ŋ ʈʂʰ w ə˥ n
    哀思 ai1 si1 = ʔ aj˥ s z̩˥
    商女 shang1 nv3 = ʂ a˥ ŋ ɲ y˨˩˦
    喜出望外 xi3 chu1 wang4 wai4 = ɕ i˨˩˦ ʈʂʰ u˥ w a˥˩ ŋ w aj˥˩
    回忆 hui2 yi4 = xʷ ej˧˥ i˥˩
    呼吸 hu1 xi1 = xʷ u˥ ɕ i˥
    嗡 weng1 = w ə˥ ŋ
    嗯 n2 = n̩˧˥
    嗯 ng4 = ŋ̍˥˩
    哦 o4 = ʔ o˥˩
    哟 yo1 = j o˥
    咯 lo5 = l w o
    呢 ne5 = n ə
    啦 la5 = l a
"""


@pytest.mark.parametrize("entry", ENTRIES.strip().splitlines(), ids=lambda entry: entry.split()[1])
def test_pinyin_is_pronounced_as_in_the_models_own_dictionary(entry):
    word, wanted = entry.split(" = ")
    said = [phone for s in word.split()[1:] for phone in pronounce(s, PUBLISHED_PHONES)]
    assert said == wanted.split()


def test_the_published_phones_can_say_every_reading_of_every_character():
    toned = map("".join, product(syllables(), "12345"))
    assert [syllable for syllable in toned if not pronounce(syllable, PUBLISHED_PHONES)] == []
    assert essential() <= PUBLISHED_PHONES


def test_a_tone_that_the_model_lacks_gives_way_to_another():
    assert pronounce("m4", PUBLISHED_PHONES) == ("m̩˥",)


def test_a_misspelling_or_a_phone_that_the_model_lacks_has_no_pronunciation():
    assert pronounce("blorf1", PUBLISHED_PHONES) == ()
    assert pronounce("fa1", PUBLISHED_PHONES - {"f"}) == ()
