# The bot's words in Arabic, model-written. docs/languages.md says how to correct them.
#
# Glossary
#   counter: حجر، أحجار
#   drop: إنزال
#   slide: تحريك، تحريكة
#   row of three: ثلاثية
#   line (of any length): خط
#   take, capture: أسر
#   turn: نقلة (what is played), دور (whose it is)
#   square: مربع
#   file: عمود
#   rank: صف (of the board), مركز (in a table)
#   board: رقعة
#   position: وضعية
#   protected: محمي
#   frozen: مجمّد
#   trap: محاصرة
#   game: مباراة
#   variant: نوع
#   record: سجل (of a game), حصيلة (of a player)
#   draw: تعادل
#   resign: استسلام
#   undo: تراجع
#   rematch: مباراة ثأر
#   rating: تصنيف
#   rated: مصنّفة
#   leaderboard: لوحة الصدارة
#   standings: الترتيب
#   ladder: سلّم الحاسوب
#   challenge: تحدٍّ
#   clock: توقيت
#   computer: الحاسوب
#   engine: المحرك
#   hint: تلميح
#   puzzle: لغز
#   streak: سلسلة
#   review: مراجعة
#   inaccuracy: نقلة غير دقيقة
#   mistake: خطأ
#   blunder: خطأ فادح
#   tournament: بطولة
#   entrant: مشارك
#   round: جولة
#   pairing: مواجهة
#   bye: إعفاء
#   forfeit: فوز اعتباري، خسارة اعتبارية
#   Swiss: النظام السويسري
#   round robin: الكل ضد الكل
#   league: دوري
#   knock-out: خروج المغلوب
#   arena: حلبة
#   lobby: الردهة
#   home channel: القناة الرئيسية
#   season: موسم
#   server: خادم
#   thread: محادثة فرعية
#   mention: إشارة
#   moderator: مشرف
#   void: إبطال
#   bar: استبعاد
#   block (a member): حظر
#   remove (from a tournament): إخراج
#
# Verbal nouns stand for imperatives, since a player's gender is unknown.
# A left-to-right mark (U+200E) stands before each written-out command and date, and after "file:",
# to keep its signs in order. Variables need none.

## Commands: at most 100 characters each

command-dara = لعب Dara، لعبة الثلاثيات النيجيرية، وأخواتها
command-dara-challenge = تحدّي عضو، أو أي شخص، في مباراة
command-dara-play = اللعب ضد الحاسوب
command-dara-move = كتابة نقلة، مثل c3 أو c3-c4 أو c3-c4xe5
command-dara-board = إعادة نشر رقعة مباراتك
command-dara-games = عرض مبارياتك، بدءًا بالتي تنتظرك
command-dara-resign = الاستسلام في مباراة
command-dara-draw = عرض التعادل
command-dara-undo = التراجع عن نقلتك الأخيرة، بموافقة الخصم البشري
command-dara-export = الحصول على سجل مباراة في ملف نصي
command-dara-leaderboard = عرض الترتيب في هذا الخادم
command-dara-profile = عرض تصنيفات لاعب وحصيلته وآخر مبارياته
command-dara-rules = قراءة قواعد أحد الأنواع، مع نصائح
command-dara-help = التعرّف على ما يقدّمه هذا البوت
command-dara-hint = اقتراح نقلة جيدة في مباراة ضد الحاسوب
command-dara-review = معرفة أين حُسمت مباراة منتهية
command-dara-replay = مشاركة مباراة في صورة متحركة
command-dara-learn = تعلّم اللعب في خمس دقائق
command-dara-puzzle = حل لغز اليوم، ثم ألغاز أخرى تناسب مستواك
command-dara-settings = اختيار اللغة والتذكيرات وأزرار التحكم والمظهر
command-dara-privacy = عرض البيانات المحفوظة عنك أو تنزيلها أو محوها
menu-challenge = تحدٍّ في Dara
menu-profile = الملف الشخصي في Dara
command-dara-admin = إدارة Dara في هذا الخادم
command-dara-admin-channels = حصر المباريات في قنوات مختارة ومحادثاتها الفرعية، أو عرض الإعدادات
command-dara-admin-threads = تخصيص محادثة فرعية لكل مباراة
command-dara-admin-variant = تحديد النوع الذي يُلعب افتراضيًا
command-dara-admin-end = إنهاء مباراة عالقة، أو تحديد الفائز بمباراة
command-dara-admin-void = إبطال مباراة فلا تُحتسب، وإعادة حساب التصنيفات
command-dara-admin-bar = استبعاد عضو من لوحة الصدارة، وإعادة حساب التصنيفات
command-dara-admin-unbar = رفع الاستبعاد عن عضو، وإعادة حساب التصنيفات
command-dara-admin-season = بدء موسم جديد، مع بقاء الترتيب السابق متاحًا
option-opponent = الخصم (الافتراضي: أي شخص)
option-variant = لعبة Dara أو إحدى أخواتها
option-board = حجم الرقعة، إن كان للنوع عدة أحجام
option-side = لونك (الافتراضي: عشوائي؛ وضد الحاسوب من وضعية: اللون الذي عليه الدور)
option-rated = هل تُحتسب المباراة في لوحة الصدارة (الافتراضي: نعم)
option-clock = الوقت للمباراة كلها، أو لكل نقلة
option-level = قوة الحاسوب، من 1 إلى 8 (الافتراضي: المستوى التالي الذي عليك هزيمته)
option-turn = مثل c3 أو c3-c4 أو c3-c4xe5
option-game = رقم المباراة
option-player = العضو (الافتراضي: أنت)
option-allow = قناة يُسمح فيها بالمباريات
option-disallow = قناة تُحذف من القائمة
option-everywhere = إفراغ القائمة، ليُسمح بالمباريات في كل مكان
option-enabled = تشغيل أو إيقاف
option-member = العضو
command-dara-admin-clock = تحديد توقيت التحديات التي لا تذكر توقيتًا
option-winner = الفائز (الافتراضي: لا أحد، وتبقى المباراة بلا نتيجة)
command-dara-tournament = تنظيم بطولات ودوريات تُدار تلقائيًا
command-dara-tournament-create = نشر بطولة لينضم إليها الأعضاء
command-dara-tournament-start = بدء بطولة الآن
command-dara-tournament-reschedule = تغيير موعد بدء بطولة، مع بقاء المشاركين
command-dara-tournament-pause = تعليق بدء بطولة أو جولتها التالية
command-dara-tournament-resume = استئناف بطولة معلّقة
command-dara-tournament-readmit = السماح بعودة عضو أخرجته
command-dara-admin-timezone = تحديد المنطقة الزمنية للأوقات المكتوبة بلا منطقة
option-zone = مثل Africa/Lagos أو Paris أو UTC+1
command-dara-tournament-cancel = إلغاء بطولة
command-dara-tournament-remove = إخراج عضو من بطولة
command-dara-tournament-export = الحصول على ترتيب بطولة أو مبارياتها في جدول بيانات
option-name = اسم البطولة
option-format = طريقة تحديد المواجهات
option-rounds = للنظام السويسري: عدد الجولات (الافتراضي: بحسب عدد المشاركين)
option-games = عدد مباريات كل مواجهة؛ مع 2 يلعب كل لاعب بالأبيض مرة
option-minutes = للحلبة: مدتها بالدقائق (الافتراضي: 30)
option-every = لنظام الكل ضد الكل: فتح الجولات وفق التقويم، فتصير البطولة دوريًا
option-starts = مثل 45m أو 19:00 أو غدا 18:00 أو الجمعة 19:00 WAT أو ‎2027-03-05 19:00
option-tournament = البطولة (الافتراضي: بطولة هذه القناة)
option-table = ما يُراد تصديره
command-dara-analyse = تحليل مباراة منتهية أو وضعية أو سجل أو الافتتاح بالمحرك
option-position = وضعية للبدء منها، في سطر نصي واحد
option-file = سجل مباراة، كما يعطيه ‎/dara export
command-dara-admin-language = تحديد لغة رسائل البوت العامة
option-language = لغة، أو «لغة تلقائية» لتتبع الرقعة لغة لاعبيها

## Names

side-white = الأبيض
side-black = الأسود
side-random = عشوائي
level = { $name } (المستوى { $number })
level-1 = الأرنب
level-2 = الماعز
level-3 = الكبش
level-4 = ابن آوى
level-5 = الضبع
level-6 = النمر
level-7 = الأسد
level-8 = السلحفاة
clock-none = بلا توقيت
clock-1m = دقيقة لكل نقلة
clock-5m = خمس دقائق لكل نقلة
clock-1h = ساعة لكل نقلة
clock-1d = يوم لكل نقلة
clock-3d = ثلاثة أيام لكل نقلة
rated = مصنّفة
unrated = غير مصنّفة
anonymous = مجهول
anyone = أي شخص
game-label = المباراة { $game } · { $setup } · { $opponent }
pairing = المباراة { $game }: { $white } ضد { $black }
tally = فوز { $wins } · تعادل { $draws } · خسارة { $losses }
theme-wood = خشب منحوت
theme-sand = رمل
theme-contrast = تباين عالٍ
side-draw = تعادل
clock-total = توقيت { $clock }: { $minutes } د لكل لاعب، و{ $seconds } ث إضافية لكل نقلة
from-position = من وضعية
language-name = العربية
language-auto = لغة تلقائية

## Buttons and selects: at most 80 characters each

button-accept = قبول
button-decline = رفض
button-cancel = إلغاء
button-cancel-challenge = إلغاء التحدي { $number }
button-back = رجوع
button-more = المزيد
button-board = نقل الرقعة إلى الأسفل
button-resign = استسلام
button-draw = عرض التعادل
button-undo = تراجع
button-claim = طلب الفوز
button-hint = تلميح
button-rules = القواعد
button-rematch = مباراة ثأر
button-review = مراجعة
button-replay = إعادة العرض
button-dismiss = لا داعي
button-previous = السابق
button-next = التالي
button-learn = تعلّم اللعب
button-play = اللعب ضد الحاسوب
button-challenge-friend = تحدّي صديق
button-now = اللعب الآن
button-over-days = على مدى أيام
button-make-home = جعلها القناة الرئيسية
button-step-through = المباراة نقلة بنقلة
button-turning-point = نقطة التحوّل التالية
button-overview = نظرة عامة
button-skip = تخطٍّ
button-next-lesson = الدرس التالي
button-first-game = اللعب ضد المستوى 1
button-start-over = البدء من جديد
button-next-puzzle = اللغز التالي
button-reveal = إظهار الحل
button-erase = محو بياناتي
button-erase-now = محو نهائي
button-admin-end = إنهاء المباراة
button-admin-change = تغيير النتيجة
button-admin-void = إبطال المباراة
button-admin-bar = استبعاد العضو
button-admin-season = بدء موسم جديد
pick-table = جداول ومواسم أخرى
pick-variant = أنواع أخرى
pick-theme = مظهر الرقعة
switch-reminders = التذكيرات: { $state ->
        [on] مفعّلة
       *[off] معطّلة
    }
switch-challenges = التحديات: { $state ->
        [on] مفعّلة
       *[off] معطّلة
    }
switch-animation = الصور المتحركة: { $state ->
        [on] مفعّلة
       *[off] معطّلة
    }
switch-compact = أزرار التحكم: { $state ->
        [on] مختصرة
       *[off] شبكة
    }
button-resign-or-more = استسلام، أو المزيد…
button-draw-offered = عرض تعادل: الرد…
button-undo-asked = طلب تراجع: الرد…
button-compact-controls = أزرار مختصرة
button-usual-controls = الأزرار المعتادة
button-describe = الرقعة نصًا
button-next-level = التالي: { $level }
key-file = العمود { $file }
key-rank = الصف { $rank }
key-drop = إنزال على { $square }
key-slide = تحريك { $square }
key-take = أسر { $square }
key-left = { $square ->
        [none] يسار
       *[other] يسار إلى { $square }
    }
key-up = { $square ->
        [none] أعلى
       *[other] أعلى إلى { $square }
    }
key-down = { $square ->
        [none] أسفل
       *[other] أسفل إلى { $square }
    }
key-right = { $square ->
        [none] يمين
       *[other] يمين إلى { $square }
    }
button-join = انضمام
button-leave = مغادرة
button-come-back = عودة
button-ready = استعداد
button-pause = استراحة
button-start = بدء
button-pause-arena = تعليق الحلبة
button-pause-tournament = إيقاف مؤقت
button-resume = استئناف
button-reschedule = تغيير الموعد
button-later-quarter = تأجيل 15 دقيقة
button-later-hour = تأجيل ساعة
button-later-day = تأجيل يوم
button-later-week = تأجيل أسبوع
button-entrants = المشاركون
button-standings = الترتيب
button-games = المباريات
button-cancel-tournament = إلغاء البطولة
button-remove-entrant = إخراج العضو
pick-no-computer = بلا مشاركة الحاسوب
pick-computer = بمشاركة { $level }، بلا تصنيف
button-why = لماذا؟
button-retry = محاولة أخرى
button-better = نقلة أفضل
button-play-from = اللعب من هنا
button-back-to-review = العودة إلى المراجعة
button-mistakes = أخطائي
button-next-mistake = الخطأ التالي
button-analyse = تحليل
button-first = البداية
button-last = النهاية
button-tap-turns = إدخال النقلات
button-steps = خطوة للخلف، والمزيد
button-share = مشاركة
button-restore = العودة إلى المباراة
pick-language = لغتك
pick-topic = مزيد من المساعدة، حسب الموضوع
pick-member = اختيار عضو

## Challenges

challenge-open = تحدٍّ مفتوح للجميع في Dara من { $challenger }!
challenge-named = يا { $opponent }، وصلك تحدٍّ في Dara من { $challenger }!
challenge-rematch = يا { $opponent }، وصلك طلب مباراة ثأر من { $challenger }!
challenge-side = لون { $challenger }: { $side }
challenge-random-side = اللونان بالقرعة
challenge-lapses = -# تنتهي صلاحيته { $when }.
challenge-newcomer = اللعبة جديدة عليك؟ يعلّمك إياها ‎`/dara learn` في خمس دقائق.
challenge-declined = قوبل تحدي { $challenger } بالرفض من { $opponent }.
challenge-cancelled = أُلغي التحدي بطلب من { $challenger }.
challenge-lapsed = لم يعد تحدي { $challenger } مفتوحًا.
accepted = يا { $challenger }، قوبل تحديك بالموافقة من { $opponent }، فبدأت مباراتك في Dara.
game-in-thread =
    ### { $players }
    المباراة { $game } · { $terms }. الرقعة في المحادثة الفرعية لهذه الرسالة.
over-daily-limit = -# استنفدتما مبارياتكما المصنّفة العشر لهذا اليوم، لذا فهذه المباراة غير مصنّفة.
challenge-series = النتيجة الإجمالية حتى الآن، بدءًا بنقاط { $challenger }: **{ $own }–{ $other }**
invite-whom = من الخصم المطلوب؟
invite-pace =
    متى يناسبك اللعب ضد { $member }؟
    - **الآن**: { $now }
    - **على مدى أيام**: { $days }

## The board

board-players = { $white } ضد { $black }
board-number = المباراة { $game }
board-assisted = خارج سلّم الحاسوب
board-last-turn = نقلة { $player }: `{ $turn }`.
board-mover = دور { $player }
board-draw-offered = 🤝 **عرض تعادل من { $player }**
board-undo-asked = ↩️ **طلب تراجع من { $player }**
board-time-short = ⚠️ **يا { $player }، الوقت ينفد**
board-own-turn = السابقة `{ $turn }`
board-your-turn-is-next = الدور التالي لك.
board-thinking = الدور على { $player }، والتفكير جارٍ…
board-newcomer = إنزال حجر، أو تجربة ‎`/dara learn`.
board-ratings = التصنيفات: { $changes }
board-barred = -# لم يتغيّر أي تصنيف، لأن أحد اللاعبين مستبعد من لوحة الصدارة.
board-private = -# لا يسمح Discord لهذا التطبيق بالنشر علنًا هنا، فلا يرى هذه الرقعة سواك.
superseded = -# هذه الرسالة قديمة.
board-moved = -# المباراة { $game } على [هذه الرقعة]({ $link }).
prompt-drop = المطلوب إنزال حجر: { $controls ->
        [files] في أي عمود؟
       *[squares] على أي مربع؟
    }
prompt-first-drop = إنزال الأول من حجرين: { $controls ->
        [files] في أي عمود؟
       *[squares] على أي مربع؟
    }
prompt-second-drop = بعد { $first }، حجر آخر: { $controls ->
        [files] في أي عمود؟
       *[squares] على أي مربع؟
    }
prompt-counter = المطلوب اختيار حجر لتحريكه.
prompt-target = إلى أين يتحرك { $from }؟
prompt-victim = { $count ->
        [1] أي حجر يُؤسر؟
       *[other] أي حجر يُؤسر أولًا؟
    }
more = ما المطلوب في المباراة { $game }؟
controls-changed = تم. ستظهر هذه الأزرار في دورك على كل رقعة.
done-elsewhere = تم. تبقى [الرقعة]({ $link }) في قناتها.
turn-reminder = يا { $player }، حان دورك في Dara: نقلة { $opponent } هي { $turn }.
turn-reminder-first = يا { $player }، حان دورك لبدء مباراتك في Dara ضد { $opponent }.
claim-warning = يا { $player }، ما زال الدور عليك في Dara. لم يبقَ أكثر من { $time } قبل أن يصبح طلب الفوز من حق { $opponent }.
ping-time-left = لم يبقَ لك أكثر من { $time }.
ping-first-turn = على كل طرف لعب نقلته الأولى خلال { $time }.
game-ended = إلى { $players }: انتهت مباراة Dara رقم { $game }، { $ending }
ping-winner = والنتيجة فوز { $winner } على { $loser }.
ping-draw = والنتيجة تعادل.
ping-no-result = ولا نتيجة لها.
span-minutes = { $count ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $count } دقائق
       *[other] { $count } دقيقة
    }
span-hours = { $count ->
        [one] ساعة واحدة
        [two] ساعتين
        [few] { $count } ساعات
       *[other] { $count } ساعة
    }
span-days = { $count ->
        [one] يوم واحد
        [two] يومين
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }
claim-offer = يا { $player }، مرّت سبعة أيام بلا نقلة من { $opponent }. يمكنك طلب الفوز أو مواصلة الانتظار.
board-series = النتيجة الإجمالية { $white }–{ $black }
time-warning = يا { $player }، وقتك يوشك أن ينفد ضد { $opponent }: لم يبقَ لك أكثر من { $time }.
words-title = المباراة { $game } بعد { $turns ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $turns } نقلات
       *[other] { $turns } نقلة
    }، والدور على { $side }. في يد الأبيض { $white }، وفي يد الأسود { $black }.
words-rank = الصف { $rank }: { $squares }.
words-square = { $square } { $owner ->
        [white] أبيض
        [black] أسود
       *[none] فارغ
    }{ $frozen ->
        [yes] {" "}ومجمّد
       *[no] {""}
    }
board-held = توقّف لعب { $player } مؤقتًا: هذه الوضعية قريبة جدًا من مباراة مصنّفة أو مباراة بطولة ما زالت جارية. يُستأنف اللعب عند انتهاء تلك المباراة.

## Endings

end-too-few-counters = 🏆 **الفوز من نصيب { $winner }**: بقي لدى { $loser } أقل من ثلاثة أحجار.
end-trapped = 🏆 **الفوز من نصيب { $winner }**: أحجار { $loser } محاصَرة، بلا نقلة قانونية.
end-three-rows = 🏆 **الفوز من نصيب { $winner }** مباشرةً، بثلاث ثلاثيات قبل أي ثلاثية من { $loser }.
end-repetition = 🤝 **تعادل**: ظهرت الوضعية نفسها للمرة الثالثة.
end-no-captures = 🤝 **تعادل**: مرّت 100 تحريكة بلا أسر.
end-resignation = 🏆 **الفوز من نصيب { $winner }** باستسلام { $loser }.
end-agreement = 🤝 **تعادل** بالاتفاق.
end-timeout = 🏆 **الفوز من نصيب { $winner }**: نفد وقت { $loser }.
end-claim = 🏆 **الفوز من نصيب { $winner }**: مرّت سبعة أيام بلا نقلة من { $loser }.
end-idle = **أُغلقت بلا نتيجة**: لم يلعب أحد طوال 30 يومًا.
end-moderator = **أُغلقت بلا نتيجة** بقرار من مشرف.
end-too-short =
    ~~{ $ending }~~
    المباراة باطلة، لأنها انتهت قبل أن يلعب كل من الطرفين نقلتين.
end-void =
    ~~{ $ending }~~
    أُبطلت المباراة بقرار من مشرف.
end-no-show = **أُغلقت بلا نتيجة**: انقضت المهلة بلا نقلة أولى من { $loser }.
end-adjudication = 🏆 **الفوز من نصيب { $winner }** بقرار من مشرف.
end-adjudication-draw = 🤝 **تعادل** بقرار من مشرف.
end-forfeit = 🏆 **الفوز من نصيب { $winner }** اعتباريًا: انقضت المهلة بلا نقلة أولى من { $loser }.
end-double-forfeit = **خسارة اعتبارية للطرفين**: لم يحضر أي منهما للعب في هذه الجولة.
ruled = إلى { $players }: صدر قرار من مشرف بشأن [المباراة { $game }]({ $link }).
ruled-in-tournament = -# هكذا تُحتسب في { $occasion }.
end-removal = 🏆 **الفوز من نصيب { $winner }** اعتباريًا، بعد إخراج { $loser } من البطولة.
end-cancellation = **أُغلقت بلا نتيجة**: أُلغيت البطولة.

## Alt text

alt-none = لا شيء
alt-to-play = الدور على { $side } في رقعة { $setup } هذه، وعدد أحجار الأبيض { $white } والأسود { $black }.
alt-over = انتهت المباراة على رقعة { $setup } هذه، وعدد أحجار الأبيض { $white } والأسود { $black }.
alt-side = أحجار { $side }: { $squares }؛ في اليد { $hand }، والمفقود { $lost }.
alt-frozen = الأحجار المجمّدة: { $squares }.
alt-last-turn = النقلة الأخيرة: { $turn }.
alt-arrow = النقلة المقترحة: { $turn }.
alt-position = الوضعية: { $position }
alt-replay = صورة متحركة لنقلات المباراة، وعددها { $turns }. الوضعية الأخيرة: { $position }
alt-chances = رسم بياني لفرص فوز الأبيض بعد كل نقلة، وعدد النقلات { $turns }.
alt-ratings = رسم بياني لتصنيف { $variant } على مدى { $games ->
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $games } مباريات
       *[other] { $games } مباراة
    }، ينتهي عند { $rating }.
alt-bracket = مخطط خروج المغلوب، مع نتيجة كل مواجهة. يعرض زر «المباريات» المعلومات نفسها.
alt-cross-table = جدول النتائج المتقاطعة: المتصدرون حسب المركز، مع نتائجهم ونقاطهم. يعرض زر «المباريات» المعلومات نفسها.

## Offers, resigning, and lists of games

offer-draw = وصلك عرض تعادل من { $player }.
offer-undo = وصلك طلب تراجع عن آخر نقلة من نقلات { $player }.
offer-undo-both = وصلك طلب تراجع عن آخر نقلة من نقلات { $player }، ومعها ردّك عليها. القبول يلغي النقلتين.
offer-in-board = عرضك ظاهر على الرقعة.
offer-accepted = تم القبول، وهو ظاهر على الرقعة.
offer-declined = تم الرفض، والمباراة مستمرة.
offer-undo-accepted = تم التراجع بموافقة { $player } في [المباراة { $game }]({ $link }).
offer-draw-declined = قوبل عرض التعادل بالرفض من { $player } في المباراة { $game }.
offer-undo-declined = قوبل طلب التراجع بالرفض من { $player } في المباراة { $game }.
offer-lapsed = لم يعد هذا العرض قائمًا.
computer-accepts-draw = وافق الحاسوب على عرضك للتعادل.
computer-declines-draw = رفض الحاسوب التعادل، وسيواصل اللعب.
resign-question-void = تأكيد الاستسلام في المباراة { $game } ضد { $opponent }؟ ستكون باطلة وبلا فائز، لأن أحدكما على الأقل لم يلعب نقلتين بعد.
resign-question = تأكيد الاستسلام في المباراة { $game } ضد { $opponent }؟
dismissed = حسنًا، أُغلق هذا السؤال.
export = سجل المباراة { $game }.
replay = **المباراة { $game }**: { $players }
games-title = ## مبارياتك
games-line = { $turn ->
        [yours] - { $game } · { $setup } · { $opponent } · **دورك**
       *[theirs] - { $game } · { $setup } · { $opponent } · دور الخصم
    }
games-invitation = - [وصلك تحدٍّ]({ $link }) من { $challenger } · { $setup }
games-challenge = - التحدي { $number }، موجّه إلى { $opponent } · { $setup }

## Standings

table-ratings = لوحة صدارة { $variant }
table-season = لوحة صدارة { $variant }، الموسم { $season }
table-ladder = سلّم الحاسوب
table-dailies = الألغاز اليومية
leaderboard-empty = لا أحد هنا بعد. تكفي مباراة مصنّفة واحدة ليظهر اسمك: ‎`/dara challenge`.
ladder-empty = لم يهزم أحد الحاسوب هنا بعد: ‎`/dara play`.
dailies-empty = لم يحلّ أحد لغزًا يوميًا هنا بعد: ‎`/dara puzzle`.
leaderboard-own = مركزك: { $line }
leaderboard-absent = يا { $player }، اسمك ليس في هذا الجدول بعد.
leaderboard-unranked = **يُحدَّد المركز بعد { $games ->
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $games } مباريات
       *[other] { $games } مباراة
    }**
leaderboard-week = { $points } في 7 أيام
leaderboard-ladder = يا { $player }، هزمت **{ $level }** في سلّم الحاسوب. تكفي مباراة مصنّفة ضد عضو ليظهر اسمك في هذا الجدول.
leaderboard-ladder-unbegun = يا { $player }، أول خصم لك في سلّم الحاسوب هو **{ $level }**. تكفي مباراة مصنّفة ضد عضو ليظهر اسمك في هذا الجدول.
leaderboard-provisional = -# التصنيف المقرون بعلامة ? مؤقت: فهو مبني على مباريات قليلة أو قديمة.
leaderboard-page = -# الصفحة { $page } من { $pages }
dailies-score = المحلولة **{ $solved }** · السلسلة { $streak }
profile-empty = لا مباريات منتهية هنا بعد.
profile-barred = -# هذا الحساب مستبعد من لوحة صدارة هذا الخادم.
profile-people = ضد البشر: { $record }
profile-computer = ضد الحاسوب: { $record }
profile-streak-wins = السلسلة: { $count ->
        [one] فوز واحد
        [two] فوزان
        [few] { $count } انتصارات
        [many] { $count } فوزًا
       *[other] { $count } فوز
    }
profile-streak-draws = السلسلة: { $count ->
        [one] تعادل واحد
        [two] تعادلان
        [few] { $count } تعادلات
        [many] { $count } تعادلًا
       *[other] { $count } تعادل
    }
profile-streak-losses = السلسلة: { $count ->
        [one] خسارة واحدة
        [two] خسارتان
        [few] { $count } خسائر
       *[other] { $count } خسارة
    }
profile-ladder = أقوى حاسوب مهزوم: { $level }
profile-puzzles = تصنيف الألغاز: **{ $rating }** · السلسلة اليومية { $streak }
profile-recent = ### آخر المباريات
profile-game = - المباراة { $game } · { $setup } · { $result ->
        [win] فوز على
        [loss] خسارة أمام
        [draw] تعادل مع
       *[void] باطلة، ضد
    } { $opponent }
profile-title = 🏆 الفوز بلقب **{ $name }**، { $when }
profile-more-titles = 🏆 إضافة إلى { $count ->
        [one] بطولة سابقة واحدة
        [two] بطولتين سابقتين
        [few] { $count } بطولات سابقة
       *[other] { $count } بطولة سابقة
    }
command-dara-history = تصفّح المباريات المنتهية لأحد الأعضاء
leaderboard-provisional-heading = تصنيفات مؤقتة
leaderboard-barred = يا { $player }، استبعدك مشرف من جداول هذا الخادم.
leaderboard-missed = يا { $player }، لم تكن لك مباراة مصنّفة في هذا الجدول.
leaderboard-unplayed = لم تُلعب أي مباراة مصنّفة من هذا النوع في ذلك الموسم.
profile-rank = المركز { $rank } من { $players }
profile-unranked = يُحدَّد المركز بعد { $games ->
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $games } مباريات
       *[other] { $games } مباراة
    }
profile-peak = أعلى تصنيف { $rating }
profile-peak-settled = أعلى تصنيف { $rating }، باستثناء المباريات الأولى
profile-reader = ضد { $reader }: { $record }
history-title = ## مباريات { $player }
history-against = ## مباريات { $player } ضد { $opponent }
history-count = { $count ->
        [0] لا مباريات منتهية هنا بعد.
        [one] مباراة منتهية واحدة
        [two] مباراتان منتهيتان
        [few] { $count } مباريات منتهية
       *[other] { $count } مباراة منتهية
    }
button-challenge = تحدٍّ
button-history = كل المباريات
button-review-game = مراجعة { $game }

## Help and rules

rules-origin-dara = لعبة شعب الداكاركاري في نيجيريا، وتُلعب بالحصى في حُفر في الأرض.
rules-origin-derrah = صيغة نيجيرية من Dara، الإنزال فيها حر، وقد يكون الأسر مزدوجًا.
rules-origin-wari = أخت Dara من غانا. تُلعب مثل Derrah، وهي غير لعبة المنقلة التي تحمل الاسم نفسه.
rules-origin-dala = أخت Dara من السودان، وفيها يُملأ الوسط أولًا.
rules-origin-alkarhat = إحدى أخوات Dara المنتشرة في الصحراء الكبرى والسودان: هي Derrah مع حجر ثالث عشر.
rules-origin-shiva = إحدى أخوات Dara المنتشرة في الصحراء الكبرى والسودان، وتسمى أيضًا Kare أو Karnun.
rules-origin-dra = لعبة Dara كما يلعبها شعب التماشق في الصحراء الكبرى. تسمى أيضًا Dili أو Wali أو Kyoti.
rules-common =
    - **الإنزال.** لكل طرف { $counters } حجرًا (الرقعة: { $boards }). يبدأ الأبيض، ويتناوب الطرفان على وضعها في المربعات الفارغة. لا أسر بالإنزال أبدًا.
    - **التحريك.** حين تفرغ يدك، عليك تحريك حجر مربعًا واحدًا إلى الأعلى أو الأسفل أو اليسار أو اليمين.
    - **الأسر.** إذا كوّنت بالتحريك ثلاثية، أي ثلاثة أحجار بالضبط أفقيًا أو عموديًا، أسرت حجرًا من اختيارك للخصم. الأربعة في خط ليست ثلاثية.
rules-own-dara =
    - **في Dara** لا يجوز أن يجمع الإنزال ثلاثة في خط، ولا تأسر النقلة إلا حجرًا واحدًا. الحجر الذي في ثلاثية **محمي**، إلا إذا كانت كل أحجار صاحبه في ثلاثيات.
rules-own-derrah =
    - **في Derrah** يجوز تكوين خطوط بالإنزال، لكنها لا تأسر شيئًا حتى تُفك وتُكوَّن من جديد. ثلاثيتان بتحريكة واحدة تأسران حجرين.
rules-own-wari =
    - **في Wari** يجوز تكوين خطوط بالإنزال، لكنها لا تأسر شيئًا حتى تُفك وتُكوَّن من جديد. ثلاثيتان بتحريكة واحدة تأسران حجرين.
rules-own-dala =
    - **في Dala** يُنزَل حجران في كل نقلة، بدءًا بمربعات الوسط الأربعة، ويجوز تكوين خطوط بالإنزال. وتحريك حجر خارج خط أطول بحيث تبقى ثلاثة يأسر أيضًا. تأسر التحريكة حجرين على الأكثر.
rules-own-alkarhat =
    - **في Alkarhat** يجوز تكوين خطوط بالإنزال، لكنها لا تأسر شيئًا حتى تُفك وتُكوَّن من جديد. ثلاثيتان بتحريكة واحدة تأسران حجرين.
rules-own-shiva =
    - **في Shiva** لا يجوز أن يجمع الإنزال ثلاثة في خط، ولا أن يجمع التحريك أربعة. كل ثلاثية كوّنتها **تتجمّد** نهائيًا. ثلاثيتان معًا تأسران حجرين، وثلاث ثلاثيات قبل أول ثلاثية لخصمك فوز مباشر.
rules-own-dra =
    - **في Dra** لا يجوز أن يجمع الإنزال ثلاثة في خط، ولا أن يجمع التحريك أربعة. لا تأسر النقلة إلا حجرًا واحدًا.
rules-end =
    - **الفوز** لك إذا لم يبقَ لخصمك إلا حجران، أو لم تبقَ له نقلة قانونية. ظهور الوضعية نفسها ثلاث مرات، أو مرور 100 تحريكة بلا أسر، تعادل (قواعد خاصة بنا).
rules-tips =
    ### نصائح
    - مرحلة الإنزال نصف المباراة: فالأسر الأول يحسم المباراة عادةً.
    - الوسط يمرّ به أكبر عدد من الثلاثيات.
    - يُستحسن التهديد بثلاثيتين معًا. فلا يمكن صدّ إلا واحدة.
rules-tip-four = - الحجر الرابع في الخط حجر مهدور.
rules-tip-protection = - الثلاثية حماية، فلا يُنصح بفتح ثلاثيتك إلا إذا أمكنك إغلاقها من جديد.
rules-tip-no-protection = - الثلاثيات هنا لا تحمي، فعليك بالأسر من ثلاثيات خصمك.
rules-picture-dara = -# في الصورة أدناه، كوّن الأبيض ثلاثية في الصف 3، وله أن يأسر أي حجر محاط بحلقة. ثلاثية الأسود محمية.
rules-picture-derrah = -# في الصورة أدناه، كوّنت تحريكة واحدة إلى d3 ثلاثيتين، فيأسر الأبيض حجرين.
rules-picture-wari = -# في الصورة أدناه، كوّنت تحريكة واحدة إلى c3 ثلاثيتين، فيأسر الأبيض حجرين.
rules-picture-dala = -# في الصورة أدناه، حرّك الأبيض حجرًا خارج خط من أربعة. والثلاثة الباقية تأسر.
rules-picture-alkarhat = -# في الصورة أدناه، كوّن الأبيض ثلاثية في الصف 3، وله أن يأسر أي حجر، حتى من ثلاثية الأسود.
rules-picture-shiva = -# في الصورة أدناه، كوّن الأبيض ثلاثية ثانية. كلتاهما مجمّدة، والثالثة تعني الفوز.
rules-picture-dra = -# في الصورة أدناه، كوّن الأبيض ثلاثية في الصف 3، وله أن يأسر أي حجر، حتى من ثلاثية الأسود.
rules-origin-doki = لعبة Dara كما ترد في معظم المصادر المكتوبة، باسم آخر من أسمائها.
rules-own-doki =
    - **تختلف Doki عن Dara في أمرين.** يجوز تكوين ثلاثية بالإنزال، لكنها لا تأسر شيئًا حتى تُفك وتُكوَّن من جديد. وخط الأربعة ممنوع، إنزالًا أو تحريكًا، أما في Dara فهو مجرد هدر.
    - كما في Dara، لا تأسر النقلة إلا حجرًا واحدًا، والحجر الذي في ثلاثية **محمي**، إلا إذا كانت كل أحجار صاحبه في ثلاثيات.
rules-picture-doki = -# في الصورة أدناه، كوّن الأبيض ثلاثية في الصف 3، وله أن يأسر أي حجر محاط بحلقة. ثلاثية الأسود محمية.
topic-start = البداية
topic-playing = اللعب
topic-learning = تحسين المستوى
topic-standings = الترتيب والملفات الشخصية
topic-tournaments = البطولات
topic-settings = اللغة والإعدادات والخصوصية
topic-moderators = للمشرفين
help-start =
    ## لعبة Dara
    عليك إنزال أحجارك، ثم تحريكها لتكوين ثلاثيات، ولك أسر مع كل ثلاثية.
    يمكنك الضغط أدناه للعب ضد الحاسوب أو صديق، أو لتعلّم القواعد في خمس دقائق.
welcome =
    ## وصلت لعبة Dara
    عليك إنزال أحجارك، ثم تحريكها لتكوين ثلاثيات، ولك أسر مع كل ثلاثية. يمكنك الضغط أدناه لمباراة أولى، أو الاطلاع على ‎`/dara help`.
    -# للمشرفين: في القناة الرئيسية ردهة ولوحة صدارة ولغز يومي. يمكن اختيار هذه القناة بالزر أدناه، أو غيرها بالأمر ‎`/dara-admin home`.
help-playing =
    ## اللعب
    - يدعو ‎`/dara challenge` صديقًا أو أي شخص. ويجد لك ‎`/dara lobby` مباراة للعب أو للمشاهدة.
    - يبدأ ‎`/dara play` مباراة ضد الحاسوب، بمستوى من 8 مستويات.
    - يمكنك الضغط على الأزرار تحت الرقعة، أو كتابة نقلة: ‎`/dara move c3`.
    - يفتح ‎`/dara live` الرقعة في المتصفح، إن كان المضيف قد فعّل ذلك.
    - يعرض ‎`/dara games` مبارياتك، وينقل ‎`/dara board` رقعة إحداها إلى الأسفل.
    - الأوامر ‎`/dara draw` و‎`/dara undo` و‎`/dara resign` متاحة أيضًا في القائمة تحت كل رقعة.
help-learning =
    ## تحسين المستوى
    - يقدّم ‎`/dara learn` دورة في خمس دقائق، ويشرح ‎`/dara rules` الأنواع الثمانية كلها.
    - في ‎`/dara puzzle` لغز جديد كل يوم، ثم ألغاز أخرى تناسب مستواك.
    - يساعدك ‎`/dara hint` في المباريات ضد الحاسوب.
    - يبيّن ‎`/dara review` أين حُسمت المباراة، ويتيح لك المحاولة من جديد.
    - يحلّل ‎`/dara analyse` مباراة أو وضعية أو الافتتاح.
    - ينشر ‎`/dara replay` المباراة في صورة متحركة، ويعطيك ‎`/dara export` سجلها.
help-standings =
    ## الترتيب والملفات الشخصية
    - المباريات بين الأعضاء مصنّفة، ولكل نوع وموسم تصنيفه.
    - في ‎`/dara leaderboard` التصنيفات وسلّم الحاسوب والألغاز اليومية.
    - يعرض ‎`/dara profile` مركز العضو وألقابه وحصيلته ضدك.
    - يعرض ‎`/dara history` مبارياته المنتهية.
help-tournaments =
    ## البطولات
    للمشاركة، يمكنك الانضمام من رسالة البطولة أو من ‎`/dara lobby`. تصلك إشارة كلما بدأت مباراة لك.
    مع إذن إدارة الفعاليات (Manage Events):
    - ينشر ‎`/dara-tournament create` بطولة بالنظام السويسري أو الكل ضد الكل أو خروج المغلوب أو الحلبة، ثم تُدار تلقائيًا.
    - يبدؤها ‎`/dara-tournament start`، ويلغيها ‎`/dara-tournament cancel`.
    - يغيّر ‎`/dara-tournament reschedule` موعد بدئها. ويعلّقها ‎`/dara-tournament pause` إلى أن يستأنفها ‎`/dara-tournament resume`.
    - يُخرج ‎`/dara-tournament remove` عضوًا منها، ويسمح ‎`/dara-tournament readmit` بعودته.
    - يعطيك ‎`/dara-tournament export` جدول بيانات.
help-settings =
    ## اللغة والإعدادات والخصوصية
    - يتيح ‎`/dara settings` اختيار اللغة والتذكيرات وأزرار التحكم والمظهر، ويعرض من حظرتهم.
    - يعرض ‎`/dara privacy` البيانات المحفوظة عنك، ويتيح محوها.
help-moderators =
    ## للمشرفين
    مع إذن إدارة الخادم (Manage Server):
    - يضع ‎`/dara-admin home` في إحدى القنوات ردهة تُحدَّث تلقائيًا ولوحة صدارة واللغز اليومي.
    - يحدد ‎`/dara-admin channels` و‎`/dara-admin threads` أين تُلعب المباريات.
    - يضبط ‎`/dara-admin language` و‎`/dara-admin timezone` و‎`/dara-admin variant` و‎`/dara-admin clock` الإعدادات الافتراضية للخادم.
    - يعطي ‎`/dara-admin inspect` حقائق عن عضو، ويعرض ‎`/dara-admin log` القرارات.
    - يختبر ‎`/dara-admin check` ما يحتاج إليه البوت في قناة.
    - للبتّ في مباراة ‎`/dara-admin end` و‎`/dara-admin void`، وللبتّ في أمر عضو ‎`/dara-admin bar` و‎`/dara-admin unbar`.
    - يبدأ ‎`/dara-admin season` التصنيفات من جديد.

## Hints and reviews

hint =
    💡 يمكنك تجربة النقلة `{ $turn }`، فهي { $reason }.
    -# بعد التلميح، لا تُحتسب هذه المباراة في سلّم الحاسوب.
hint-wins = تحقق الفوز بالمباراة
hint-wins-next-turn = تحقق الفوز في نقلتك التالية، مهما كان الرد
hint-captures = تكوّن ثلاثية وتأسر
hint-only-turn = نقلتك القانونية الوحيدة
hint-blocks = تصدّ الثلاثية في { $line }
hint-double-threat = تهدد بثلاثيتين معًا
hint-threatens = تهدد بثلاثية في { $line }
hint-prepares = تمهّد لثلاثية في { $line } حين يبدأ التحريك
hint-spoils = تشغل المربع الذي يحتاج إليه حجرا خصمك في { $line } لتكوين ثلاثية
hint-pairs = تجمع حجرين من ثلاثية في { $line }
hint-centre = تشغل الوسط، الذي يمرّ به أكبر عدد من الثلاثيات
hint-position = تؤدي إلى الوضعية التي يفضّلها المحرك
line-file = العمود { $file }
line-rank = الصف { $rank }
review-working =
    🔎 تجري مراجعة المباراة { $game }: اكتمل { $percent }%.
    -# إذا توقف التقدم، يُرجى طلب المراجعة من جديد.
review-title = ### مراجعة المباراة { $game }: { $players }
review-accuracy = دقة { $player }: **{ $percent }%**
review-steady = لم تُحسم هذه المباراة بنقلة بعينها.
review-turning-points = **نقاط التحوّل**
review-step = ### مراجعة المباراة { $game }
review-chance = فرص فوز الأبيض: من { $before }% إلى **{ $after }%**
verdict-best = نقلة { $player }: `{ $turn }`، وهي الأفضل.
verdict-good = نقلة { $player }: `{ $turn }`، وهي جيدة.
verdict-inaccuracy = نقلة { $player }: `{ $turn }`، وهي **غير دقيقة**.
verdict-mistake = نقلة { $player }: `{ $turn }`، وهي **خطأ**.
verdict-blunder = نقلة { $player }: `{ $turn }`، وهي **خطأ فادح**.

## Lessons, as named in assets/lessons.json

lesson-title = ### الدرس { $number } من { $count }: { $title }
lesson-try-again = ❌ { $why }
course-done = 🎓 **هذه هي اللعبة كلها.** ما رأيك في مباراة حقيقية؟ المستوى 1 مُعدّ للمباريات الأولى.
lesson-drop = الإنزال
lesson-drop-task-1 = لونك الأبيض، وفي يدك 12 حجرًا. يتناوب اللاعبان على إنزال حجر على مربع فارغ. الوسط يمرّ به أكبر عدد من الثلاثيات: **المطلوب إنزال حجر على c3.**
lesson-drop-wrong-1 = هذه نقلة قانونية، لكن المربع المطلوب هو c3.
lesson-drop-task-2 = ✅ ردّ الأسود بالنقلة c4. طريقك إلى الفوز تكوين الثلاثيات، والبداية حجران متجاوران: **المطلوب إنزال حجر على يسار حجرك أو يمينه.**
lesson-drop-wrong-2 = هذا المربع ليس بجوار c3 في الصف نفسه. يمكنك تجربة b3 أو d3.
lesson-drop-done = ✅ حجران متجاوران. يستمر الإنزال حتى تفرغ يدا اللاعبين.
first-drop-note = -# يبدأ الدرس 1 من c3، لأن البناء عليه سهل. وقد تبدأ التلميحات ودليل الافتتاح من مربع آخر: فالمحرك يخطط لمرحلة التحريك، وقد يرى مربعًا آخر أفضل قليلًا.
lesson-ban = لا ثلاثيات بعد
lesson-ban-task-1 = لا يجوز أبدًا أن يجمع الإنزال ثلاثة في خط، ولهذا شُطب a3 وd3. لكن يمكنك الاستعداد: **المطلوب إنزال حجر بجوار مربع مشطوب**، لتحريكه إليه لاحقًا.
lesson-ban-wrong-1 = من هناك لا تكفي خطوة واحدة لبلوغ a3 أو d3. المربع المناسب فوقهما أو تحتهما أو بجانبهما.
lesson-ban-done = ✅ صارت الثلاثية على بُعد تحريكة واحدة. بمثل هذا التحضير تُكسب المباريات.
lesson-slide = التحريك
lesson-slide-task-1 = حين تفرغ يدك، عليك تحريك حجر واحد في كل نقلة: مربعًا واحدًا إلى الأعلى أو الأسفل أو اليسار أو اليمين. حجرا الأسود في الصف 3 يحتاجان إلى c3. **المطلوب تحريك حجر إليه قبل الأسود**: بالضغط على الحجر ثم على المربع.
lesson-slide-wrong-1 = هكذا يبقى c3 مفتوحًا. حجرك الذي على c2 يبعد عنه خطوة واحدة.
lesson-slide-done = ✅ تم الصدّ. لا قفز ولا حركة قطرية، فالحجر الذي يسدّ الطريق يظل يسدّه.
lesson-capture = الثلاثيات تأسر
lesson-capture-task-1 = إذا كوّنت بالتحريك ثلاثية، أفقيًا أو عموديًا، أسرت حجرًا واحدًا من أحجار الخصم. يجوز هنا أسر أي حجر، وسترى لاحقًا أي الأحجار محمي. **المطلوب تكوين ثلاثية، ثم اختيار الحجر المأسور.**
lesson-capture-wrong-1 = هذا لا يكوّن ثلاثية. ليبقَ a3 وb3 في مكانيهما: أي حجر آخر يستطيع بلوغ c3؟
lesson-capture-done = ✅ تم الأسر. إذا لم يبقَ لخصمك إلا حجران فالفوز لك. يمكنك تحريك حجر خارج الثلاثية ثم إعادته إليها للأسر من جديد.
lesson-four = الأربعة ليست ثلاثية
lesson-four-task-1 = لا تُحتسب إلا ثلاثة بالضبط. ثلاثة من أحجارك تستطيع بلوغ c3. **المطلوب اختيار الحجر الذي يأسر.**
lesson-four-wrong-1 = هذا لا يكوّن ثلاثية من ثلاثة بالضبط. تحريك c2 إلى c3 يكوّن خطًا من أربعة، وتحريك b3 إليه يترك فجوة. فأي حجر بقي؟
lesson-four-done = ✅ ثلاثة بالضبط. الحجر الرابع في الخط حجر مهدور.
lesson-protection = الحماية
lesson-protection-task-1 = أحجار الثلاثية تتوهج بلون ذهبي، ولا يمكن أسرها. **المطلوب تكوين ثلاثيتك، وأسر الحجر الوحيد الذي يجوز أسره.**
lesson-protection-wrong-1 = هذا لا يكوّن ثلاثية. عليك تحريك c2 صعودًا إلى c3.
lesson-protection-done = ✅ كانت ثلاثية الأسود في أمان، وكذلك ثلاثيتك الآن. لا يجوز أسر حجر من ثلاثية إلا إذا كانت كل أحجار صاحبه في ثلاثيات.
lesson-double = التهديد المزدوج
lesson-double-task-1 = يمكن صدّ تهديد واحد، أما تهديدان فلا. **المطلوب إيجاد التحريكة التي تهدد بثلاثية عند طرفي الصف 3 كليهما.**
lesson-double-wrong-1 = هذا يصنع تهديدًا واحدًا على الأكثر. عليك جمع حجرين متجاورين في وسط الصف 3، بحيث يستطيع كل من a2 وe3 إكمالهما.
lesson-double-task-2 = ✅ سدّ الأسود d3، لكنه لم يستطع صدّ التهديدين معًا. **المطلوب تكوين الثلاثية الأخرى.**
lesson-double-wrong-2 = ما زال تكوين الثلاثية ممكنًا، على a3.
lesson-double-done = ✅ هكذا يكسب اللاعبون المهرة الأحجار.
lesson-trap = المحاصرة
lesson-trap-task-1 = من لا يملك نقلة قانونية يخسر، مهما كان عدد أحجاره. **المطلوب إغلاق آخر منفذ للأسود.**
lesson-trap-wrong-1 = ما زال الأسود قادرًا على التحريك. المنفذ هو c6.
lesson-trap-done = ✅ تمت المحاصرة، والفوز لك.

## Puzzles

puzzle-daily = ### لغز اليوم، { $date }
puzzle-title = ### اللغز { $number }
puzzle-facts = -# لعبة { $setup } · الصعوبة { $difficulty } · تصنيفك في الألغاز { $rating }
goal-win-counter = يلعب { $side } و**يكسب حجرًا** { $turns ->
        [one] فورًا
        [two] في نقلتين
        [few] في { $turns } نقلات
       *[other] في { $turns } نقلة
    }، دون أن يخسر أي حجر في المقابل.
goal-defend = الدور على { $side }: المطلوب إيجاد **الدفاع الوحيد** الذي يمنع خسارة حجر.
goal-trap = يلعب { $side } و**يحاصر** الخصم { $turns ->
        [one] فورًا
        [two] في نقلتين
        [few] في { $turns } نقلات
       *[other] في { $turns } نقلة
    }.
goal-win = يلعب { $side } و**يفوز** { $turns ->
        [one] فورًا
        [two] في نقلتين
        [few] في { $turns } نقلات
       *[other] في { $turns } نقلة
    }.
puzzle-wrong = ❌ النقلة `{ $turn }` لا تفي بالغرض. يمكنك المحاولة مجددًا.
puzzle-right = ✅ صحيح. ردّ الخصم هو `{ $reply }`، والدور عليك.
puzzle-solved = 🎉 **تم الحل!**
puzzle-solution = الحل: { $turns }
puzzle-rating = تصنيف الألغاز: { $change }
puzzle-streak = 🔥 السلسلة اليومية: { $days ->
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }
goal-best-drop = الدور على { $side }: المطلوب إيجاد **إنزال أفضل بكثير** من غيره.
puzzle-judged = -# الحلول المقبولة: { $drops }. هذا تقدير المحرك، إذ لا يمكن إثبات صحة الإنزال.

## Settings and privacy

settings =
    ## إعداداتك
    يكفي الضغط على إعداد لتغييره. تسري الإعدادات في كل الخوادم، والرقعة المشتركة تتبع إعدادات من عليه الدور.
    -# مع التذكيرات تصلك إشارة إذا حان دورك أو انتهت مباراة في غيابك، وإذا أوشك وقتك أن ينفد. عند تعطيل التحديات لا يستطيع أحد أن يتحداك بالاسم. أزرار التحكم المختصرة تسير خطوة بخطوة، بأسماء كاملة لقارئ الشاشة.
privacy =
    ## البيانات المحفوظة عنك
    - معرّفك في Discord، واسمك في كل خادم استخدمت فيه البوت.
    - إعداداتك ولغتك، وتحدياتك، ومبارياتك: نقلاتها وأوقاتها ونتائجها وقناتها.
    - تصنيفاتك، وتقدمك في الدروس والألغاز.
    - البطولات التي شاركت فيها أو فزت بها أو نظّمتها.
    - أحدث رقع التحليل لديك، وأخطاؤك الفادحة في المباريات التي روجعت.
    - روابطك إلى الرقعة المباشرة.
    - من حظرتهم، وأين طلبت الإشارة إليك، وقرارات الإشراف الصادرة منك أو بشأنك.
    لا تُقرأ أي رسالة من رسائلك ولا تُحفظ. تُحذف بيانات الخادم بعد 30 يومًا من إزالته البوت، أو بعد سنة من آخر استخدام إن كان قد أضاف الأوامر فقط. الملف أدناه نسختك.
privacy-policy = سياسة الخصوصية لدى المضيف: { $link }
erase-question =
    تأكيد محو بياناتك في كل الخوادم؟ لا رجعة في ذلك.
    - تنتهي مبارياتك الجارية باستسلامك، وتنتهي مشاركتك في بطولاتك.
    - يُحذف معرّفك واسمك وإعداداتك وتصنيفاتك وألقابك وألغازك وتحليلاتك وقائمة حظرك وطلبات الإشارة إليك ومبارياتك ضد الحاسوب.
    - تبقى مبارياتك ضد البشر، وكل مبارياتك في البطولات، تحت رمز مجهول الهوية، لتظل تصنيفات الآخرين وترتيبهم صحيحة.
    - إذا استبعدك مشرف، أو حظرك عضو، أو تم إخراجك من بطولة لم تنتهِ، يبقى معرّفك محفوظًا في ذلك الإجراء.
erased = مُحيت بياناتك. إذا استخدمت البوت مجددًا، فالبداية من الصفر.
erased-but-backed-up = تبقى البيانات في النسخ الاحتياطية السابقة إلى أن تُحذف، ويستغرق ذلك افتراضيًا نحو أسبوع.
erased-but-barred = بقي شيء واحد: قرار مشرف باستبعادك من لوحة صدارة، وفيه معرّفك.

## Moderators

admin-title = ## لعبة Dara في هذا الخادم، الموسم { $season }
admin-everywhere = - يُسمح بالمباريات في كل القنوات.
admin-channels = - يُسمح بالمباريات في { $channels }، وفي محادثاتها الفرعية.
admin-threads-on = - لكل مباراة محادثتها الفرعية.
admin-threads-off = - تبقى المباريات في القناة التي تبدأ فيها.
admin-variant = - النوع الافتراضي هو { $variant }.
admin-end-question = تأكيد إنهاء المباراة { $game } ({ $players }) بلا نتيجة؟
admin-void-question = تأكيد إبطال المباراة { $game } ({ $players })؟
admin-bar-question = تأكيد استبعاد { $member } من لوحة الصدارة؟ يُعاد حساب التصنيفات في كل المواسم كأن مباريات هذا العضو لم تُلعب قط. يمكن عكس ذلك بالأمر ‎`/dara-admin unbar`.
admin-season-question = تأكيد إنهاء الموسم { $season }؟ تبدأ تصنيفات الجميع من جديد، ويبقى الترتيب السابق متاحًا للعرض. لا رجعة في ذلك.
admin-end-done = أُنهيت المباراة { $game }.
admin-void-done = أُبطلت المباراة { $game }، فلا تُحتسب في أي تصنيف أو ترتيب.
admin-bar-done = تم استبعاد { $member }، وأُعيد حساب التصنيفات.
admin-unbar-done = رُفع الاستبعاد عن { $member }، وأُعيد حساب التصنيفات.
admin-season-done = بدأ الموسم { $season }.
admin-clock = - التوقيت الافتراضي: { $clock }.
admin-win-question = تأكيد احتساب المباراة { $game } ({ $players }) لصالح { $winner }؟
admin-draw-question = تأكيد احتساب المباراة { $game } ({ $players }) تعادلًا؟
admin-effect-stops = يتوقف اللعب نهائيًا.
admin-effect-ratings = تتبع التصنيفات هذا القرار.
admin-effect-ratings-undone = يُعاد حساب التصنيفات كأنها لم تُلعب قط.
admin-effect-no-ratings = لا يتغيّر أي تصنيف.
admin-effect-too-short = لا يتغيّر أي تصنيف: تصير غير مصنّفة، لأن أحد الطرفين على الأقل لم يلعب نقلتين.
admin-effect-reversible = يظل ممكنًا منحها نتيجة لاحقًا بالأمر ‎`/dara-admin end` مع `winner`.
admin-effect-final = يتبع الترتيب النهائي في **{ $name }** ذلك. بعد هذا القرار: { $verdict }
admin-effect-round-stands = تتغيّر نقاطها في **{ $name }**، ولا يتغيّر المتأهل.
admin-effect-pairing = تُحتسب في تحديد المتأهل في **{ $name }**. وإذا تعادلت المواجهة، تُلعب مباراتان إضافيتان على الأكثر.
admin-effect-standings = يتبع الترتيب في **{ $name }** ذلك، ولا تُعاد المباراة.
admin-effect-bar = إلى أن يُرفع الاستبعاد، يخسر العضو مبارياته في البطولات اعتباريًا ويحلّ في المركز الأخير، وتنتقل ألقابه وميدالياته إلى من يليه.
admin-zone = - الأوقات المكتوبة بلا منطقة زمنية تكون بتوقيت { $zone }.
admin-clear-question = المباراة { $game } تالفة وتتعذر قراءتها. تأكيد إغلاقها بلا نتيجة؟ لا رجعة في ذلك.
admin-decide-done = سُجّلت نتيجة المباراة { $game }.
admin-language = - لغة الرسائل العامة: { $language }.
admin-language-auto = - تتبع الرقعة لغة لاعبيها إن كانت واحدة. أما سائر الرسائل العامة فبلغة الخادم في Discord.

## Illegal turns

turn-unreadable = لا أستطيع قراءة هذا على أنه نقلة. يُكتب الإنزال هكذا `c3`، والتحريك هكذا `c3-c4`، والأسر هكذا `c3-c4xe5`.
turn-incomplete = هذه النقلة ناقصة. يُرجى كتابتها كاملة، مثل `c3-c4xe5`، أو إدخالها بأزرار [الرقعة]({ $link }).
turn-too-long = الحد الأقصى لعدد أحرف النقلة هو { $most }.
illegal-game-over = انتهت المباراة.
illegal-off-board = المربع { $square } ليس على الرقعة.
illegal-must-drop = ما زالت في يدك أحجار، فعليك إنزال حجر على مربع واحد، مثل `c3`.
illegal-must-drop-pair = ما زالت في يدك أحجار، فعليك إنزال حجرين، مثل `c3,d4`.
illegal-must-slide = يدك فارغة، فعليك التحريك: أحد أحجارك أولًا، ثم المربع الذي ينتقل إليه.
illegal-occupied = المربع { $square } مشغول.
illegal-named-twice = المربع { $square } مذكور مرتين.
illegal-centre-first = الوسط أولًا: يجب ملء c3 وc4 وd3 وd4 قبل أي مربع آخر.
illegal-drop-joins-three = الإنزال على { $square } سيجمع ثلاثة أو أكثر في خط، وهذا لا يجوز بالإنزال في هذا النوع.
illegal-no-counter = لا حجر على { $square }.
illegal-not-yours = الحجر الذي على { $square } لخصمك.
illegal-frozen = الحجر الذي على { $square } مجمّد، لأنه كان جزءًا من ثلاثية.
illegal-stuck = الحجر الذي على { $square } لا مكان يتحرك إليه.
illegal-not-adjacent = يتحرك الحجر مربعًا واحدًا إلى الأعلى أو الأسفل أو اليسار أو اليمين، والمربع { $to } ليس بجوار { $from }.
illegal-slide-joins-four = التحريك إلى { $square } سيجمع أربعة أو أكثر في خط، وهذا ممنوع في هذا النوع.
illegal-no-row = هذه التحريكة لا تكوّن ثلاثية من ثلاثة بالضبط، فلا تأسر شيئًا.
illegal-must-capture = هذه التحريكة تكوّن ثلاثية، فلا بد أن تأسر.
illegal-too-many-captures = هذه التحريكة لا تأسر سوى { $count ->
        [one] حجر واحد
        [two] حجرين
        [few] { $count } أحجار
        [many] { $count } حجرًا
       *[other] { $count } حجر
    }.
illegal-not-enemy = لا حجر للخصم على { $square }.
illegal-protected = الحجر الذي على { $square } في ثلاثية، فهو محمي.
illegal-drop-joins-four = الإنزال على { $square } سيجمع أربعة أو أكثر في خط، وهذا ممنوع في هذا النوع.

## Refusals

working = العمل جارٍ…{ $queued ->
        [0] {""}
        [one] {" "}في قائمة الانتظار عملية بحث واحدة.
        [two] {" "}في قائمة الانتظار عمليتا بحث.
        [few] {" "}في قائمة الانتظار { $queued } عمليات بحث.
       *[other] {" "}في قائمة الانتظار { $queued } عملية بحث.
    }
busy = أنا مشغول الآن، ولم يتغيّر شيء. يُرجى المحاولة مجددًا.
sorry = عذرًا، حدث خلل من جهتي. مبارياتك في أمان: يُرجى المحاولة مجددًا.
diagram-key = { $side }: `{ $letter }`، في اليد { $hand }
diagram-frozen = الحروف الصغيرة أحجار مجمّدة
picture-refused = -# يرفض Discord صوري هنا، لذا تظهر نصًا. يبيّن ‎`/dara-admin check` السبب للمشرف.
file-refused = يرفض Discord ملفاتي هنا. يبيّن ‎`/dara-admin check` السبب للمشرف.
forum = القناة { $channel } منتدى، والمنتدى لا يقبل الرسائل. يُرجى اختيار قناة نصية.
bot-lacks = لا أستطيع النشر في { $channel } دون **{ $permissions }**. يُرجى السماح لي بذلك من تعديل القناة (Edit Channel) ثم الأذونات (Permissions)، أو اختيار قناة أخرى.
permission =
    { $name ->
        [view-channel] عرض القناة (View Channel)
        [send-messages] إرسال الرسائل (Send Messages)
        [attach-files] إرفاق الملفات (Attach Files)
        [create-public-threads] إنشاء محادثات فرعية عامة (Create Public Threads)
       *[send-messages-in-threads] إرسال الرسائل في المحادثات الفرعية (Send Messages in Threads)
    }
check-no-discord = رقعة نموذجية. لسنا في Discord، فلا شيء يُختبر.
check-running = يجري فحص هذه القناة. هذه الرقعة النموذجية لا تقبل نقلات.
check-ping = هذه إشارة إليك من فحص Dara، يا { $name }. تُحذف هذه الرسالة تلقائيًا.
check-thread-name = فحص Dara
check-lacks-nothing = لا ينقص أي إذن.
check-lacks = الأذونات الناقصة هنا: { $permissions }
check-probe =
    { $probe ->
        [reply] صورة في رد
        [edit-reply] صورة بتعديل رد
        [keep-picture] إبقاء الصورة عند التعديل
        [emoji] الرموز التعبيرية الخاصة بالبوت
        [post] صورة في منشور
        [edit-post] صورة بتعديل منشور
        [ping] إشارة
        [thread] محادثة فرعية
       *[delete] الحذف
    }
check-not-tried = { $what }: لم يجرِ الاختبار
check-instead = بدلًا من ذلك: { $probe ->
        [keep-picture] تُرفع الصورة من جديد في كل خطوة.
        [emoji] تستخدم الرقع الرموز التعبيرية القياسية.
        [post] تُنشر الرقع نصًا، إن أمكن نشرها. وتظل الردود تعمل.
        [ping] لا يصل تذكير إلى أحد، ولا يمكن إقامة بطولة هنا.
        [thread] تبقى الرقع في القناة، إن تعذّر بدء محادثة فرعية.
        [delete] تُختصر الرقعة القديمة إلى سطر واحد.
       *[other] تظهر الرقعة نصًا، بالأزرار نفسها.
    }
check-mend = للإصلاح: { $cause ->
        [permission] يُرجى منح البوت { $permissions } في هذه القناة.
        [uploads-limited] قيّد Discord رفع الملفات في هذا الخادم. يُرجى مراسلة دعم Discord.
        [passing] كان Discord بطيئًا أو مشغولًا. يُرجى إعادة الفحص بعد دقائق.
        [no-emoji] تُسجَّل الرموز بُعيد التشغيل. وإن استمر ذلك، فالسبب في سجل البوت.
       *[other] لا شيء يمكن فعله هنا. يُرجى إدراج هذا في بلاغ عن خلل.
    }
check-look = -# ينبغي أن تظهر في النموذج صورة، وستة صفوف من خمسة أزرار، وأحجار واضحة. وهو لا يقبل نقلات. وينبغي أن تكون قد وصلتك إشارة واحدة. إن بدأتُ محادثة فرعية فستبقى فارغة ومؤرشفة، إذ لا يحق لي حذفها.
answer-refused = رفض Discord عرض ردي، لكن ما فعلته أنت محتسب. يعرض ‎`/dara board` المباراة كما هي الآن.
card-gone = لم تعد هناك حاجة إلى تلك الرسالة، وستُحذف.
card-follows = ما فعلته محتسب، وستُحدَّث رسالته بعد لحظات.
too-fast = هذا أكثر من 100 أمر وضغطة دفعة واحدة. يُرجى الانتظار قليلًا: يُتاح لك اثنان آخران كل ثانية.
unknown-input = لا أعرف هذا الأمر أو الزر. يعرض ‎`/dara help` ما أستطيع فعله.
old-control = هذا الزر قديم، فلم يتغيّر شيء. يعرض ‎`/dara games` مبارياتك، ويعرض ‎`/dara help` ما أستطيع فعله.
bad-option = هذه ليست قيمة يقبلها الخيار `{ $option }`. يُرجى اختيار قيمة من قائمته.
missing-option = يحتاج هذا الأمر إلى الخيار `{ $option }`.
bad-game-number = الخيار `game` هو رقم مباراة، مثل 12. يعرض ‎`/dara games` مبارياتك.
no-such-variant = الأنواع هي { $variants }.
no-such-board = لا تُلعب { $variant } إلا على { $boards }.
no-such-game = لا توجد هنا مباراة رقمها { $game }.
no-running-game = ليست لديك مباراة جارية هنا. يمكنك بدء واحدة بالأمر ‎`/dara challenge` أو ‎`/dara play`.
no-finished-game = ليست لديك مباراة منتهية هنا بعد.
which-game = لديك أكثر من مباراة هنا. فأي مباراة هي المقصودة؟
not-a-player = لست طرفًا في هذه المباراة. يمكنك بدء مباراتك بالأمر ‎`/dara challenge` أو ‎`/dara play`.
not-your-turn = لم يحن دورك بعد.
drops-are-over = انتهت مرحلة الإنزال، ولم يُلعب المربعان على أنهما تحريكة. للتحريك، يُرجى وضع شرطة بينهما، مثل `c3-c4`.
game-over = انتهت المباراة { $game }.
out-of-time = نفد الوقت في المباراة { $game }.
still-running = المباراة { $game } ما زالت جارية، وهذا للمباريات المنتهية فقط.
outdated = استجدّت أمور منذ إنشاء هذا الزر، فلم يُنفَّذ أي تغيير. يعرض ‎`/dara board` المباراة كما هي الآن.
wrong-channel = في هذا الخادم، تُلعب المباريات في { $channels }.
servers-only = لا يعمل هذا إلا في خادم أضاف البوت.
channels-only = لا يعمل هذا إلا في قناة.
nobody-to-challenge = لا أحد غيرك هنا. يمكنك تحدّي أحد في خادم، أو اللعب ضدي بالأمر ‎`/dara play`.
cannot-be-public = لا يسمح Discord لهذا التطبيق بالنشر علنًا هنا، فلن يرى أحد تحديك. يستطيع مشرف السماح بالتطبيقات الخارجية أو إضافة البوت.
no-clocks-for-guests = لا يعمل التوقيت إلا في خادم أضاف البوت. يُرجى إعادة التحدي بلا توقيت.
no-clock-against-computer = المباريات ضد الحاسوب بلا توقيت. يُرجى حذف `clock`، أو استخدام ‎`/dara play`.
self-challenge = لا يمكنك تحدّي نفسك. يمكنك اختيار شخص آخر، أو اللعب ضد الحاسوب بالأمر ‎`/dara play`.
bot-challenge = البوتات الأخرى لا تستطيع اللعب. يمكنك تحدّي شخص، أو اللعب ضدي بالأمر ‎`/dara play`.
bot-profile = ليست للبوتات ملفات شخصية.
challenges-off = التحديات معطّلة لدى هذا العضو.
too-many-games = بلغت مبارياتك الجارية الحد الأقصى، وهو { $most }. عليك إنهاء إحداها أولًا.
challenger-has-too-many-games = لدى صاحب التحدي مباريات جارية أكثر من أن تسمح ببدء أخرى.
too-many-challenges = بلغت تحدياتك المفتوحة الحد الأقصى، وهو { $most }. يتيح لك ‎`/dara games` إلغاء أحدها.
challenged-too-often = تحدّيت هذا العضو خمس مرات خلال ساعة. يُرجى منحه وقتًا للرد.
challenges-too-often = خلال الساعة الأخيرة، بلغت تحدياتك التي لم تُقبل الحد الأقصى، وهو { $most }. يُرجى المحاولة لاحقًا.
challenge-closed = لم يعد هذا التحدي مفتوحًا.
challenge-not-for-you = هذا التحدي ليس موجّهًا إليك. يمكنك إنشاء تحديك بالأمر ‎`/dara challenge`.
own-challenge = هذا تحديك أنت. يمكنك انتظار الرد أو إلغاء التحدي.
challenger-only = لا يستطيع إلغاء التحدي إلا صاحبه.
rematch-offered = سبق أن عرضت مباراة الثأر هذه.
rematched = بدأت بالفعل مباراة الثأر لهذه المباراة.
opponent-erased = مُحيت بيانات خصمك بطلب منه، فلا مجال لمباراة ثأر.
already-offered = عرضك هذا ما زال قائمًا.
own-offer = هذا عرضك أنت، والرد عليه لخصمك.
nothing-to-undo = لم يسبق لك لعب أي نقلة في هذه المباراة.
too-early-to-claim = يمكنك طلب الفوز في مباراة بلا توقيت بعد مرور { $days ->
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    } بلا نقلة من خصمك.
hints-only-against-computer = التلميحات للمباريات ضد الحاسوب فقط.
no-turns-played = لم تُلعب أي نقلة في تلك المباراة.
one-review-at-a-time = يمكنك طلب مراجعة واحدة في كل مرة. مراجعتك الأخيرة ما زالت قيد الإعداد.
no-such-puzzle = هذا اللغز مغلق. يعطيك ‎`/dara puzzle` اللغز التالي.
no-such-season = لم يشهد هذا الخادم موسمًا كهذا.
not-a-moderator = يتطلب هذا إذن إدارة الخادم (Manage Server).
too-many-channels = الحد الأقصى لعدد القنوات التي يمكن حصر المباريات فيها هو { $most }.
channel-not-listed = هذه القناة ليست في القائمة. يمكنك السماح بالقنوات المطلوبة عبر `allow`، فيُمنع اللعب في كل ما سواها.
already-void = المباراة { $game } باطلة بالفعل.
already-barred = هذا العضو مستبعد بالفعل.
not-barred = هذا العضو غير مستبعد.
ask-later = طال الأمر فتعذّر عرضه هنا، لكنني ما زلت أعمل عليه. يُرجى إعادة الطلب بعد دقائق.
damaged-game = المباراة { $game } تالفة، ولا يمكن لعبها ولا عرضها. وما دامت جارية، يستطيع مشرف إغلاقها بالأمر ‎`/dara-admin end`.
other-game = أُنشئ هذا الزر لمباراة لم تعد عندي، فلم يتغيّر شيء. يعرض ‎`/dara games` مبارياتك.
already-started = سبق أن بدأت هذه المباراة قبل لحظات، ورقمها { $game }. ينقل ‎`/dara board` رقعتها إلى الأسفل.
draw-too-soon = يمكنك عرض التعادل مرة كل { $turns ->
        [one] نقلة
        [two] نقلتين
        [few] { $turns } نقلات
       *[other] { $turns } نقلة
    } من نقلاتك.
undo-declined = رفض خصمك التراجع عن هذه النقلة.
too-many-undos = بلغت طلباتك للتراجع التي لم تُقبل الحد الأقصى للمباراة الواحدة، وهو { $most }.
same-result = هذه هي نتيجة المباراة { $game } بالفعل.
out-of-range = المطلوب عدد صحيح من { $least } إلى { $most }.
no-such-tournament = لا توجد بطولة كهذه في هذا الخادم.
no-tournament-here = لا بطولة في هذه القناة. يمكنك تحديد بطولة بالخيار `tournament`، أو إنشاء واحدة بالأمر ‎`/dara-tournament create`.
which-tournament = في هذه القناة أكثر من بطولة غير منتهية. يُرجى تحديد إحداها بالخيار `tournament`.
too-many-tournaments = بلغت البطولات غير المنتهية في هذا الخادم الحد الأقصى، وهو { $most }. يلزم انتظار انتهاء إحداها أو إلغاؤها.
bad-tournament-name = عدد أحرف اسم البطولة من 1 إلى { $most }.
option-of-other-format = الخيار `{ $option }` لا يُستخدم إلا مع `format:{ $format }`.
tournament-needs-clock = تحتاج البطولة إلى توقيت، وإلا فقد تعطّل مباراة واحدة الجولة إلى الأبد. يُرجى اختيار توقيت، أو حذف `clock`.
bad-start = لا أستطيع قراءة هذا على أنه موعد بدء. يُرجى كتابة مهلة مثل `45m`، أو وقت مثل `19:00` أو `tomorrow 6pm` أو ‎`2027-03-05 19:00 Africa/Lagos`. ولا بد من ذكر الساعة مع اليوم.
start-in-past = هذا الموعد هو { $when }، وقد مضى. الوقت المذكور بلا منطقة زمنية يتبع المنطقة المحددة بالأمر ‎`/dara-admin timezone`، وإلا فتوقيت UTC.
start-passed = مضى هذا الموعد: { $when }
start-examples = مثل 45m أو 19:00 أو غدا 18:00 أو ‎2027-03-05 19:00
ambiguous-start = قد يعني هذا { $first } أو { $second }. يُرجى اختيار أحد الاقتراحات، أو كتابته مثل `20:00` أو `in 20h` أو ‎`2027-03-05 20:00`.
ambiguous-zone = يدل { $zone } على عدة مناطق زمنية. يُرجى ذكر مدينة، مثل `Europe/London`.
no-such-zone = لا أعرف هذه المنطقة الزمنية. يُرجى ذكر مدينة كبيرة، مثل `Africa/Lagos`، أو فرق توقيت، مثل `UTC+1`.
clocks-change = تُقدَّم الساعة أو تُؤخَّر حينها، فيتكرر ذلك الوقت أو لا يأتي أصلًا. يُرجى إضافة فرق التوقيت، مثل ‎`+01:00`.
start-too-far = أبعد موعد لبدء البطولة هو بعد { $most ->
        [one] يوم واحد
        [two] يومين
        [few] { $most } أيام
        [many] { $most } يومًا
       *[other] { $most } يوم
    } من الآن.
organiser-only = هذا لمنظّم البطولة، وللأعضاء الذين لديهم إذن إدارة الفعاليات (Manage Events).
tournament-begun = بدأت هذه البطولة بالفعل.
tournament-over = انتهت هذه البطولة.
tournament-paused = هذه البطولة معلّقة. يمكن استئنافها بالأمر ‎`/dara-tournament resume`.
tournament-held =
    علّقتُ بطولتك { $name }، كي لا يخسر أحد اعتباريًا مباراة تعذّر عليه لعبها.
    { $cause ->
        [cannot-post] لا أستطيع النشر في { $channel }. يبيّن ‎`/dara-admin check` هناك الأذونات التي أحتاج إليها.
        [channel-deleted] حُذفت قناتها، ويمكن أن تستمر في قناة أخرى.
        [bot-removed] أزالني الخادم، ولا بد من إضافتي من جديد.
       *[outage] كنتُ غير متصل، وربما غادر لاعبوها. يُرجى إبلاغهم بموعد استئنافها.
    }
    بعد ذلك، يُرجى استخدام ‎`/dara-tournament resume tournament:#{ $number }` في القناة التي ستستمر فيها.
tournament-not-paused = هذه البطولة غير معلّقة.
already-removed = سبق إخراج هذا العضو. يسمح ‎`/dara-tournament readmit` بعودته.
not-removed = لم يُخرَج هذا العضو من البطولة.
wait-for-white = لم يحن دورك بعد، لكنني سجّلت حضورك. إذا لم يحضر الأبيض، فالفوز لك اعتباريًا.
too-few-entrants = تحتاج البطولة إلى مشاركَين اثنين على الأقل. يمكن أن يكون الحاسوب أحدهما، باختيار مستوى في رسالة البطولة.
tournament-full = اكتمل العدد في هذه البطولة: الحد الأقصى للمشاركين هو { $most }.
entry-closed = لم تعد هذه البطولة تقبل مشاركين.
already-entered = سبق أن انضممت إلى هذه البطولة.
not-entered = لست من المشاركين في هذه البطولة.
not-an-entrant = هذا العضو ليس من المشاركين في البطولة.
removed-from-tournament = تم إخراجك من هذه البطولة، ولا يستطيع السماح بعودتك إلا منظّمها.
barred-from-tournaments = استبعدك مشرف من ترتيب هذا الخادم، وذلك يشمل بطولاته.
arena-not-on = هذه الحلبة لا تحدد مواجهات الآن.
finish-game-first = لديك مباراة جارية في هذه الحلبة. يُرجى الضغط على «استعداد» بعد انتهائها.
no-help-in-tournament = لا تلميحات ولا تراجع في مباريات البطولات.

## Tournaments

format-swiss = النظام السويسري
format-round-robin = الكل ضد الكل
format-knockout = خروج المغلوب
format-arena = حلبة
format-swiss-rounds = النظام السويسري، { $rounds ->
        [one] جولة واحدة
        [two] جولتان
        [few] { $rounds } جولات
       *[other] { $rounds } جولة
    }
format-league = دوري، جولة { $days ->
        [one] كل يوم
        [two] كل يومين
        [few] كل { $days } أيام
        [many] كل { $days } يومًا
       *[other] كل { $days } يوم
    }
format-arena-minutes = حلبة، { $minutes ->
        [one] دقيقة واحدة
        [two] دقيقتان
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }
every-days = { $days ->
        [one] كل يوم
        [two] كل يومين
        [few] كل { $days } أيام
        [many] كل { $days } يومًا
       *[other] كل { $days } يوم
    }
tournament-two-games = مباراتان في كل مواجهة
tournament-starts = موعد البدء: { $when }، { $wait }.
tournament-starts-by-hand = تبدأ حين يضغط المنظّم على «بدء».
tournament-entrants = **المشاركون: { $count }** من { $most } على الأكثر
tournament-more = -# و{ $count } غير ذلك.
tournament-newcomer = -# تصلك إشارة كلما بدأت مباراة لك. لعبة Dara جديدة عليك؟ يعلّمك إياها ‎`/dara learn` في خمس دقائق.
tournament-repeats = ⚠️ عدد اللاعبين ({ $players }) لا يكفي إلا للعب { $rounds ->
        [one] جولة واحدة
        [two] جولتين
        [few] { $rounds } جولات
       *[other] { $rounds } جولة
    } دون تكرار أي مواجهة، لذا ستتكرر بعض المواجهات.
tournament-round = ### الجولة { $round } من { $rounds }
tournament-next-round = تُفتح الجولة { $round } { $when }.
tournament-tie-breaks = -# بين الأقواس معايير كسر التعادل: { $names }.
tournament-by-round = -# الترتيب بحسب الجولة التي بلغها كل لاعب.
tournament-won = { $count ->
        [0] انتهت بلا فائز.
        [1] 🏆 الفوز من نصيب { $winners }!
       *[other] 🏆 الفوز مشترك بين { $winners }!
    }
tournament-result = انتهت منافسات { $name }. { $verdict }
tournament-cancelled = أُلغيت هذه البطولة.
tournament-too-few = أُلغيت هذه البطولة، لأن عدد المشاركين كان أقل من اثنين.
tournament-lapsed = انتهت صلاحية هذه البطولة، لأن أحدًا لم يبدأها خلال 30 يومًا.
tournament-nothing-yet = لا شيء هنا بعد.
tournament-occasion = { $name }، الجولة { $round }
tournament-call =
    إلى { $players }: هذه مباراتكم في { $occasion }.
    -# للأسود: ما دام الأبيض لم يلعب بعد، يكفي الضغط على أي مربع لتسجيل حضورك.
tournament-started = بدأت منافسات { $name } بطلب منك.
tournament-joined = انضممت إلى { $name }. تصلك إشارة كلما بدأت مباراة لك.
tournament-left = تم انسحابك من { $name }. إن كانت لك مباراة قد بدأت فهي مستمرة.
tournament-cancel-question = تأكيد إلغاء **{ $name }**؟ لن يكون لها فائز. تستمر المباريات التي لعب فيها كل من الطرفين نقلتين، وتُغلق البقية.
tournament-cancel-done = تم إلغاء { $name } بطلب منك.
tournament-remove-question = تأكيد إخراج { $member } من **{ $name }**؟ يعني ذلك خسارة اعتبارية في أي مباراة جارية، والمركز الأخير. ولا عودة إلا بالأمر ‎`/dara-tournament readmit`.
tournament-remove-done = أخرجت { $member } من { $name }.
tournament-readmitted = تمت إعادة { $member } إلى { $name }. الخسائر الاعتبارية السابقة تبقى كما هي.
tournament-removal-lifted = أُلغي إخراج { $member } من { $name }، وصار الانضمام إليها متاحًا لهذا العضو كغيره.
tournament-reminder = إلى { $players }: موعد بدء { $name } هو { $when }، { $wait }.
tournament-reschedule-question = هل المطلوب تأجيل بدء { $name } إلى ما بعد { $when }؟ لأي موعد آخر، يُرجى استخدام ‎`/dara-tournament reschedule`.
tournament-rescheduled = صار موعد بدء { $name } هو { $when }. يبقى المشاركون فيها، ويُبلَّغون بذلك.
tournament-pause-done = تم تعليق { $name } بطلب منك. تستمر المباريات الجارية، ولا يبدأ شيء جديد حتى استئنافها.
tournament-resume-done = تم استئناف { $name } بطلب منك. تأخرت مواعيدها بقدر مدة تعليقها.
tournament-paused-open = ⏸️ معلّقة. لن تبدأ حتى يستأنفها المنظّم.
tournament-paused-running = ⏸️ معلّقة. تستمر المباريات الجارية، ولا تبدأ مباراة جديدة حتى يستأنفها المنظّم.
tournament-export = من { $name }.
entrant-withdrawn = انسحاب
entrant-removed = إخراج من البطولة
entrant-barred = استبعاد
entrant-no-show = غياب
entrant-ready = على استعداد
pairing-round = ج{ $round }
pairing-bye = إعفاء من الجولة لصالح { $player }، ويُحتسب فوزًا
pairing-sits-out = جولة راحة من نصيب { $player }
pairing-forfeit = (نتيجة اعتبارية)
pairing-void = (باطلة)
arena-on =
    ### تُغلق الحلبة { $when }
    يكفي الضغط على «استعداد» بعد كل مباراة لتُحدَّد لك مواجهة جديدة.
arena-closing = ### انتهى الوقت، والمباريات الأخيرة جارية
arena-call = إلى { $players }: بدأت منافسات { $name }. يُرجى الضغط على «استعداد» عند الحضور.
arena-ready = طلبت مباراة في { $name }، وستصلك إشارة عند بدئها. إذا مرّت عشر دقائق بلا مباراة، يُرجى الضغط على «استعداد» مجددًا.
arena-paused = أنت في استراحة من { $name }. لمواصلة اللعب، يكفي الضغط على «استعداد».
tie-break-buchholz = بوخهولز
tie-break-sonneborn-berger = سونبورن-بيرغر
tie-break-head-to-head = المواجهة المباشرة
tournament-small-figures = -# الرقم الصغير في الصورة هو مركز الخصم.

## Study: errors, the analysis board, positions and fair play

reason-wins-next-turn = تحقق الفوز بعد نقلة أخرى، مهما كان الرد
reason-only-turn = النقلة القانونية الوحيدة
reason-spoils = تشغل المربع الذي يحتاج إليه حجرا الطرف الآخر في { $line } لتكوين ثلاثية
why-allowed = بعد `{ $turn }`، أفضل رد لدى { $side } هو النقلة `{ $reply }`، فهي { $reason }.
why-line = مسار المحرك، ونقلاته الأولى مرقّمة على الرقعة: { $turns }
why-behind = في نهايته، يكون { $side } أسوأ حالًا بفارق { $count ->
        [one] حجر واحد
        [two] حجرين
        [few] { $count } أحجار
        [many] { $count } حجرًا
       *[other] { $count } حجر
    } مقارنةً بأفضل نقلة.
why-ended = أنهت النقلة `{ $turn }` المباراة، وكان فيها بعدُ ما يستحق اللعب.
retry-task = الدور على { $side }. النقلة في المباراة كانت `{ $turn }`: **المطلوب إيجاد نقلة أفضل.**
retry-wrong = ❌ النقلة `{ $turn }` تفرّط في أكثر مما ينبغي. يمكنك المحاولة مجددًا.
retry-found = 🎉 **النقلة `{ $turn }` هي اختيار المحرك أيضًا.**
retry-as-good = 🎉 **النقلة `{ $turn }` جيدة**، وتكاد تعادل اختيار المحرك.
retry-best =
    كان الأفضل من `{ $turn }` النقلة `{ $best }`، فهي { $reason }.
    فرص فوز الأبيض بعدها **{ $kept }%**، وبعد نقلة المباراة { $after }%.
mistakes-title = ### خطؤك الفادح في المباراة { $game }
mistakes-left = -# { $count ->
        [one] هذا آخر خطأ عليك تصحيحه.
        [two] لديك خطآن للتصحيح.
        [few] لديك { $count } أخطاء للتصحيح.
       *[other] لديك { $count } خطأ للتصحيح.
    }
mistakes-comes-back = -# سيعود إليك هذا الخطأ إلى أن تنجح إحدى نقلاتك في تصحيحه من المحاولة الأولى.
no-mistakes-left = ليست لديك أخطاء فادحة للتصحيح هنا. تُجمع الأخطاء من مبارياتك بعد مراجعتها: يمكنك تجربة ‎`/dara review`.
analysis-title = ### تحليل: { $setup }
analysis-guide = ### دليل الافتتاح: { $setup }
analysis-turns = النقلات: { $turns }
analysis-variation = تفريعتك: { $turns }
analysis-to-play = الدور على { $side }.
analysis-won = فاز { $side }.
analysis-drawn = انتهت المباراة بالتعادل.
analysis-best = - النقلة `{ $turn }`: الفرص ⚪ { $white }% · ⚫ { $black }%
analysis-shared = مشاركة من **{ $player }**: وضعية في { $setup }.
one-thing-to-analyse = يُرجى تحديد واحد فقط من `game` و`position` و`file`. أما دليل الافتتاح فيُطلب بلا أي منها، مع `variant` و`board` عند الحاجة.
no-such-study = رقعة التحليل هذه مغلقة: لا أحتفظ إلا بأحدث { $most } من رقعك. يفتح ‎`/dara analyse` رقعة أخرى.
bad-record = لا أستطيع قراءة هذا الملف على أنه سجل مباراة: { $cause }.
file-too-large = هذا الملف أكبر من الحد المسموح به لسجل المباراة، وهو 1 ميبيبايت.
file-not-text = هذا الملف ليس نصًا عاديًا. يُرجى حفظ السجل بترميز UTF-8، أو الحصول عليه من ‎`/dara export`.
file-not-from-discord = هذا الملف ليس على مضيف يُسمح لي بالجلب منه. يمكنك بدلًا من ذلك لصق وضعية منه في `position`.
file-not-fetched = لم يسلّمني Discord هذا الملف. يُرجى إرفاقه مجددًا.
bad-position = هذه ليست وضعية. { $cause }
position-fields = يُكتب النوع، ثم الرقعة، ثم من عليه الدور، ثم ما في يد كل طرف، ثم عدد التحريكات منذ آخر أسر، مثل `dara ...../...../...../..w../...../..... b 11 12 0`. وفي Shiva يُضاف عدد الثلاثيات التي كوّنها كل طرف.
position-shape = الرقعة ستة صفوف متساوية العرض، تفصل بينها `/`.
position-symbol = في الرقعة الرمز «{ $symbol }»، لكن المربع يكون `.` أو `w` أو `b`، وفي Shiva أيضًا `W` أو `B` للحجر المجمّد.
position-mover = من عليه الدور يُكتب `w` أو `b`، بحرف صغير.
position-number = بعد رمز من عليه الدور يجب أن تأتي أعداد صحيحة صغيرة: ما في يد كل طرف، وعدد التحريكات، وفي Shiva عدد الثلاثيات.
position-counters = الحد الأقصى لأحجار كل طرف هو { $most }، على الرقعة وفي اليد معًا.
position-frozen = لا أحجار مجمّدة إلا في Shiva. يُرجى كتابة `w` و`b` بحروف صغيرة.
position-hands = يجب أن يتساوى ما في يدي الطرفين في دور الأبيض. وفي دور الأسود تكون اليدان فارغتين، أو تزيد يد الأسود بمقدار نقلة إنزال واحدة.
position-odd-pairs = أثناء الإنزال في Dala، يكون عدد الأحجار في كل يد وعدد مربعات الوسط الفارغة زوجيًا.
position-over = المباراة منتهية بالفعل في هذه الوضعية.
position-of-other-setup = هذه الوضعية من نوع آخر أو رقعة أخرى. وهي تحددهما بنفسها، فيُرجى حذف `variant` و`board`.
position-not-rated = المباراة التي تبدأ من وضعية لا يمكن أن تكون مصنّفة. يُرجى حذف `rated`.
near-own-rated-game = يلتزم المحرك الصمت هنا: فهذا شديد الشبه بمباراة مصنّفة أو مباراة بطولة جارية لك. يمكنك إعادة الطلب بعد انتهاء تلك المباراة.
near-rated-game = يلتزم المحرك الصمت هنا: فهذا شديد الشبه بالمباراة { $game }، وهي مباراة مصنّفة أو مباراة بطولة ما زالت جارية. يمكنك إعادة الطلب بعد أن يتقدم اللعب فيها.
near-open-puzzle = يلتزم المحرك الصمت هنا: فهذا شديد الشبه بلغز ما زالت سلسلتك أو تصنيفك رهنًا به. يُرجى حلّه أولًا، أو إظهار حلّه: ‎`/dara puzzle`.

## The lobby

command-dara-lobby = معرفة من يريد اللعب، وما يمكن مشاهدته أو الانضمام إليه
lobby-title = ## الردهة
lobby-challenges = ### يبحثون عن مباراة
lobby-no-challenges = لا أحد حاليًا. زر **البحث عن مباراة** يضع اسمك هنا.
lobby-side = اللون: { $side }
lobby-games = ### مباريات جارية
lobby-reach = -# تشمل القائمة هذه القناة، والقناة الرئيسية للخادم إن وُجدت.
lobby-reach-home = -# تشمل القائمة ما في هذه القناة، وتُحدَّث تلقائيًا.
button-lobby-accept = قبول { $number } · { $opponent }
button-lobby-watch = مشاهدة المباراة { $game }
button-lobby-seek = البحث عن مباراة
button-lobby-more = عرض المزيد
button-lobby-move = نقل إلى الردهة
button-play-meanwhile = اللعب ضد الحاسوب أثناء الانتظار
button-alert-on = الإشارة إليّ للمباريات
button-alert-off = إيقاف الإشارة إليّ
alert-on = 🔔 ستصلك إشارة حين يريد أحد مباراة هنا أو في القناة الرئيسية، مرة في الساعة على الأكثر.
alert-off = 🔕 لن تصلك إشارة بعد الآن حين يريد أحد في هذا الخادم مباراة.
challenge-alerts = -# 🔔 إلى { $members }: هذا إشعار بالمباريات بناءً على طلبكم. يمكن إيقافه من ‎`/dara lobby`.
challenge-still-there = يا { $opponent }، لدى { $challenger } رغبة في المباراة التي طلبتها. توقيتها قصير، فيُرجى القبول إن كنت هنا الآن.
challenge-not-ready = لم يصل تأكيد استعداد من { $opponent } لمباراة مع { $challenger }.
challenge-elsewhere = تحديك [في قناة الردهة]({ $link }).
started-elsewhere = بدأت [المباراة { $game }]({ $link })، في القناة التي كان خصمك ينتظر فيها.
not-your-challenge = لا يستطيع نقل التحدي إلا صاحبه.
no-home = ليست لهذا الخادم قناة رئيسية تُلعب فيها المباريات.
button-block = حظر
button-unblock = رفع الحظر
button-unblock-number = رفع الحظر عن { $number }
button-blocks = الأعضاء المحظورون
blocks-done = حظرت { $member } في كل الخوادم. لن يُجمع بينكما في مباراة، ولا يستطيع أي منكما تحدّي الآخر. ولا يُبلَّغ الطرف الآخر بذلك.
blocks-title = ## الأعضاء الذين حظرتهم
blocks-none = قائمة حظرك فارغة. زر **حظر** موجود في ملف العضو: ‎`/dara profile`.
cannot-pair = لا يمكنك بدء مباراة مع هذا العضو.
you-blocked = هذا العضو في قائمة حظرك. يتيح لك ‎`/dara settings` رفع الحظر عنه.
self-block = لا يمكنك حظر نفسك.
too-many-blocks = بلغ عدد من حظرتهم الحد الأقصى، وهو { $most }. يتيح لك ‎`/dara settings` رفع الحظر عن أحدهم.
lobby-tournaments = ### البطولات
lobby-entrants = { $count ->
        [0] لا مشاركين
        [one] مشارك واحد
        [two] مشاركان
        [few] { $count } مشاركين
        [many] { $count } مشاركًا
       *[other] { $count } مشارك
    }
lobby-starts = تبدأ { $when }
lobby-under-way = جارية
button-lobby-join = انضمام إلى { $name }
button-lobby-position = عرض الوضعية { $number } · { $opponent }
already-seeking = لديك بالفعل طلب قائم لهذه المباراة. يتيح لك ‎`/dara games` إلغاء تحديك.

## The home channel and the daily puzzle

command-dara-admin-home = اختيار قناة لردهة تُحدَّث تلقائيًا ولوحة الصدارة واللغز اليومي
option-channel = قناة نصية يراها كل الأعضاء (الافتراضي: لا قناة، فيتوقف النشر)
admin-no-home = - لا توجد قناة رئيسية، فلا أنشر شيئًا من تلقاء نفسي. يمكن اختيارها بالأمر ‎`/dara-admin home`.
admin-home = - القناة الرئيسية هي { $channel }. أُبقي فيها ردهة ولوحة صدارة يمكنك تثبيتهما، وأنشر اللغز اليومي وملخصًا أسبوعيًا ومنصة تتويج كل موسم. وتظهر تحديات تلك القناة ومبارياتها في ردهة كل عضو.
admin-home-lost = - ⚠️ لم أستطع النشر هناك. يُرجى السماح لي بعرض تلك القناة وإرسال الرسائل وإرفاق الملفات، ثم اختيارها مجددًا.
admin-home-no-games = - ⚠️ لا يُسمح بالمباريات هناك، فتبقى ردهتها فارغة. يمكن السماح بها بالأمر ‎`/dara-admin channels`.
daily-title = ### اللغز اليومي بتاريخ { $date }
daily-facts = -# الصعوبة { $difficulty } · تنتهي المهلة { $when }
daily-solvers = { $count ->
        [0] لم يحلّه أحد هنا بعد.
        [one] حلّه عضو **واحد**.
        [two] حلّه **عضوان**.
        [few] حلّه **{ $count }** أعضاء.
        [many] حلّه **{ $count }** عضوًا.
       *[other] حلّه **{ $count }** عضو.
    }
daily-closed = انقضى يومه. { $count ->
        [0] لم يحلّه أحد هنا.
        [one] حلّه عضو **واحد**.
        [two] حلّه **عضوان**.
        [few] حلّه **{ $count }** أعضاء.
        [many] حلّه **{ $count }** عضوًا.
       *[other] حلّه **{ $count }** عضو.
    }
daily-shared = 🧩 حُلّ اللغز اليومي بتاريخ { $date } على يد **{ $player }** { $tries ->
        [one] من المحاولة الأولى
        [two] في محاولتين
        [few] في { $tries } محاولات
       *[other] في { $tries } محاولة
    }.
daily-at-stake = -# تنتهي مهلة الحفاظ على سلسلتك { $when }.{ $days ->
        [0] {""}
        [one] {" "}إظهار الحل ينهي سلسلتك البالغة يومًا واحدًا.
        [two] {" "}إظهار الحل ينهي سلسلتك البالغة يومين.
        [few] {" "}إظهار الحل ينهي سلسلتك البالغة { $days } أيام.
        [many] {" "}إظهار الحل ينهي سلسلتك البالغة { $days } يومًا.
       *[other] {" "}إظهار الحل ينهي سلسلتك البالغة { $days } يوم.
    }
daily-done = ✅ سبق أن حللت هذا اللغز. السلسلة اليومية: { $days }
daily-late = -# انقضى يوم هذا اللغز، فلم يعد يُحتسب في السلسلة. لغز اليوم في ‎`/dara puzzle`.
daily-forfeited = -# رأيت حل هذا اللغز، فلا يُحتسب، وتبدأ سلسلتك من جديد غدًا.
button-solve = محاولة الحل
button-share-result = مشاركة نتيجتي
daily-over = انقضى يوم ذلك اللغز. لغز اليوم في ‎`/dara puzzle`.
nothing-to-share = لم يسبق لك حل لغز اليوم هنا. يفتحه الأمر ‎`/dara puzzle`.
already-shared = سبق أن شاركت نتيجة اليوم.
recap-title = ## أسبوع { $date }
recap-so-far = ## أسبوع { $date }، حتى الآن
recap-play = الحصيلة: { $games ->
        [0] لم تنتهِ أي مباراة.
        [one] انتهت مباراة واحدة.
        [two] انتهت مباراتان.
        [few] انتهت { $games } مباريات.
       *[other] انتهت { $games } مباراة.
    }{ $players ->
        [0] {""}
        [one] {" "}لعب عضو واحد.
        [two] {" "}لعب عضوان.
        [few] {" "}لعب { $players } أعضاء.
        [many] {" "}لعب { $players } عضوًا.
       *[other] {" "}لعب { $players } عضو.
    }
recap-climb = 📈 أكبر صعود: **{ $player }**، بزيادة { $points } في { $variant }.
recap-upset = ⚡ أكبر مفاجأة: فوز { $winner } على { $loser } في المباراة { $game }.
recap-best = 🎬 مباراة الأسبوع هي المباراة { $game }: { $players }
podium-title = ## منصة تتويج الموسم { $season }
podium-variant = ### لعبة { $variant }، { $players ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $players } لاعبين
        [many] { $players } لاعبًا
       *[other] { $players } لاعب
    }
button-week = هذا الأسبوع
button-my-place = معرفة مركزي، وجداول أخرى
admin-home-pending = - إذا لم يظهر شيء هناك، يُرجى السماح لي بعرض تلك القناة وإرسال الرسائل وإرفاق الملفات، ثم اختيارها مجددًا.

## Inspections and the log of rulings

command-dara-admin-inspect = عرض حقائق عن المباريات المصنّفة لأحد الأعضاء
command-dara-admin-check = اختبار كل ما يحتاج إليه البوت من Discord في هذه القناة
command-dara-admin-log = قراءة قرارات المشرفين
inspect-title = ## حقائق عن { $member }
inspect-games = { $count ->
        [0] لا مباريات لهذا العضو في هذا الخادم.
        [one] لهذا العضو مباراة واحدة في هذا الخادم. حصيلة المصنّفة: { $record }.
        [two] من آخر مباراتين لهذا العضو في هذا الخادم، حصيلة المصنّفة: { $record }.
        [few] من آخر { $count } مباريات لهذا العضو في هذا الخادم، حصيلة المصنّفة: { $record }.
       *[other] من آخر { $count } مباراة لهذا العضو في هذا الخادم، حصيلة المصنّفة: { $record }.
    }
inspect-opponents = **خصوم تكرر لقاؤهم في مباريات مصنّفة:** { $count }
inspect-opponent = - ضد { $opponent }، { $count ->
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $count } مباريات
       *[other] { $count } مباراة
    }: { $record }
inspect-short = **مباريات مصنّفة حُسمت في أقل من { $turns ->
        [few] { $turns } نقلات
       *[other] { $turns } نقلة
    }:** { $count }
inspect-short-wins = - مرات الفوز ({ $count }): { $games }
inspect-short-losses = - مرات الخسارة ({ $count }): { $games }
inspect-reviews = **أحدث المباريات المصنّفة التي لها مراجعة:** { $count }
inspect-accuracy = - متوسط الدقة { $percent }%: { $games }
inspect-overlaps = **مباريات ضد الحاسوب أثناء مباراة مصنّفة:** { $count }
inspect-overlap = - المباراة #{ $computer } أثناء #{ $rated }
inspect-caution = -# هذه حقائق وليست حكمًا: فالأصدقاء يلتقون كثيرًا، والمباراة البطيئة تتزامن مع كل شيء. يضيف ‎`/dara review` دقة المباراة.
log-title = ## القرارات، بدءًا بالأحدث
log-empty = لم يُسجَّل أي قرار في هذا الخادم.
log-end = أُغلقت المباراة { $number } بلا نتيجة بقرار من { $moderator }.
log-void = أُبطلت المباراة { $number } بقرار من { $moderator }.
log-white = احتُسبت المباراة { $number } للأبيض بقرار من { $moderator }.
log-black = احتُسبت المباراة { $number } للأسود بقرار من { $moderator }.
log-draw = احتُسبت المباراة { $number } تعادلًا بقرار من { $moderator }.
log-bar = تم استبعاد { $member } بقرار من { $moderator }.
log-unbar = رُفع الاستبعاد عن { $member } بقرار من { $moderator }.
log-season = أُنهي الموسم { $number } بقرار من { $moderator }.
admin-bar-question-unrated = تأكيد استبعاد { $member } من لوحة الصدارة؟ ليست لهذا العضو مباريات مصنّفة هنا، فلن يتغيّر أي تصنيف، ولن تُحتسب مبارياته المقبلة. وإن كان قد محا بياناته، فمبارياته القديمة مجهولة الهوية ولا يطالها الاستبعاد: يزيلها ‎`/dara-admin void` واحدة واحدة.
admin-bar-done-unrated = تم استبعاد { $member }. ليست لهذا العضو مباريات مصنّفة هنا، فلم يتغيّر أي تصنيف.
admin-unbar-done-unrated = رُفع الاستبعاد عن { $member }. ليست لهذا العضو مباريات مصنّفة هنا، فلم يتغيّر أي تصنيف.
bot-bar = البوتات ليست في أي لوحة صدارة، فلا يمكن استبعادها.

## The live board: its links in Discord, and then its page's words, which are plain text

command-dara-live = رابط خاص إلى الرقعة المباشرة، للعب أو المشاهدة في المتصفح
button-live = الرقعة المباشرة
button-watch = مشاهدة مباشرة
button-replace-links = استبدال روابطي
live-seat =
    ## [لعب المباراة { $game } على الرقعة المباشرة]({ $link })
    يمكنك الضغط على الأحجار أو سحبها. وتظل الرقعة هنا تعمل أيضًا.
    -# يُرجى عدم مشاركة هذا الرابط: فمن يملكه يلعب باسمك. تنتهي صلاحيته بعد { $days ->
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }.
live-watch =
    ## [مشاهدة المباراة { $game } مباشرةً]({ $link })
    -# هذا الرابط للمشاهدة فقط. تنتهي صلاحيته بعد { $days ->
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }.
live-replaced = لم تعد روابطك السابقة تعمل.
no-live-board = الرقعة المباشرة معطّلة. يستطيع مضيف هذا البوت تفعيلها بإعطائه عنوانًا على الويب.
web-connecting = جارٍ الاتصال…
web-offline = لا اتصال. مباراتك في أمان، وستُحدَّث هذه الصفحة تلقائيًا.
web-no-link = لفتح مباراة هنا، يُرجى كتابة ‎/dara live في Discord، ثم فتح الرابط.
web-dead-link = انتهت صلاحية هذا الرابط أو استُبدل. للحصول على رابط جديد، يُرجى كتابة ‎/dara live في Discord.
web-no-game = لم يعد عرض هذه المباراة ممكنًا. يعرض ‎/dara games في Discord مبارياتك.
web-too-many-pages = الصفحات المفتوحة بروابطك أكثر من المسموح. يكفي إغلاق إحداها لتعمل هذه.
web-crowded = الرقعة المباشرة ممتلئة. ستواصل هذه الصفحة المحاولة، والرقعة في Discord ما زالت تعمل.
web-too-fast = أرسلت هذه الصفحة الكثير دفعة واحدة. ستعود إلى العمل بعد لحظات.
web-bad-message = أرسلت هذه الصفحة شيئًا تتعذر قراءته. يُرجى إعادة تحميلها.
web-outdated = استجدّت أمور في المباراة، فلم يُنفَّذ أي تغيير.
web-wrong-channel = لم يعد يُسمح بالمباريات في قناة هذه المباراة. يُرجى بدء التالية في Discord.
web-awaiting-opponent = أنت على استعداد. ستظهر مباراتك التالية هنا.
web-your-turn = دورك
web-prompt-drop = دورك: المطلوب إنزال حجر.
web-prompt-pair = دورك: المطلوب إنزال حجرين.
web-prompt-second = المطلوب إنزال الحجر الثاني.
web-prompt-counter = دورك: المطلوب تحريك حجر.
web-prompt-target = إلى أين يتحرك { $square }؟
web-prompt-victim = ثلاثية! أي حجر يُؤسر؟
web-sending = جارٍ إرسال نقلتك…
web-to-play = الدور على { $player }.
web-held = توقّف لعب { $player } إلى أن تنتهي مباراة مصنّفة وضعيتها مشابهة.
web-played = نقلة { $player }: { $turn }.
web-start = بداية المباراة.
web-earlier = هذه وضعية سابقة: للعودة يكفي الضغط على الرقعة.
web-taken-back = تم التراجع عن نقلة.
web-next-game = بدأت المباراة التالية.
web-first-turn = النقلة الأولى
web-undo = تراجع
web-draw = عرض التعادل
web-resign = استسلام
web-claim = طلب الفوز
web-rematch = مباراة ثأر
web-next-level = المستوى التالي
web-ready = استعداد
web-offered = تم العرض…
web-accept = قبول
web-decline = رفض
web-cancel = مواصلة اللعب
web-resign-question = تأكيد الاستسلام في هذه المباراة؟
web-draw-offer = وصلك عرض تعادل من خصمك.
web-undo-offer = هل يُسمح بالتراجع؟
web-rematch-offer = وصلك طلب مباراة ثأر من خصمك.
web-declined = لم يُقبل عرضك.
web-board = الرقعة
web-keys = مفاتيح الأسهم للتنقل، وEnter لاختيار مربع، وEscape لبدء النقلة من جديد.
web-empty = فارغ
web-white = أبيض
web-black = أسود
web-frozen = مجمّد
web-in-row = في ثلاثية
web-chosen = محدَّد
web-can-choose = يمكن اختياره
web-can-take = يمكن أسره
web-hand = في اليد: { $count }
web-captives = الأسرى: { $count }
web-rows-made = الثلاثيات المكوَّنة: { $count }
web-turns = النقلات
web-first = إلى البداية
web-previous = نقلة إلى الخلف
web-next = نقلة إلى الأمام
web-last = إلى آخر نقلة
web-sound = الصوت

## The demo: its page's words, which are plain text but for `code`, and then its refusals

page-title = عرض Dara التجريبي
page-about = البوت الحقيقي، على هذا الحاسوب. لا شيء هنا يُرسل إلى Discord.
page-language = اللغة
page-channels = القنوات
page-messages = الرسائل
page-suggestions = الاقتراحات
page-stopped = توقف العرض التجريبي. للمتابعة، يُرجى تشغيل `dara demo`.
page-not-running = العرض التجريبي ليس قيد التشغيل.
page-welcome = مرحبًا بك في Dara
page-introduction = لعبة من نيجيريا: عليك إنزال أحجارك، ثم تحريكها لتكوين ثلاثيات، ولك مع كل ثلاثية أسر حجر من أحجار خصمك. يمكنك البدء بنقرة، أو كتابة `/` لعرض كل الأوامر.
page-play = اللعب ضد الحاسوب
page-play-detail = المستوى 1 من 8، والنقلة الأولى لك
page-live = تجربة الرقعة المباشرة
page-live-detail = فتح الرابط، ثم الضغط على الأحجار أو سحبها
page-learn = تعلّم اللعبة
page-learn-detail = خمس دقائق، على الرقعة الحقيقية
page-challenge = تحدّي صديق
page-challenge-detail = ثم تبديل العضو، في الأسفل، لقبول التحدي
page-tournament = إقامة بطولة
page-tournament-detail = الانضمام إليها، وإشراك الحاسوب، ثم الضغط على «بدء»
page-tournament-name = كأس الجمعة
page-puzzle = محاولة حل لغز اليوم
page-puzzle-detail = لغز جديد كل يوم
page-leaderboard = عرض لوحة الصدارة
page-leaderboard-detail = التصنيفات وسلّم الحاسوب والألغاز
page-show-commands = إظهار الأوامر
page-line = رسالة أو أمر
page-line-hint = كتابة / تعرض الأوامر
page-send = إرسال
page-you-are = أنت
page-moderator = مشرف، يحق له استخدام ‎/dara-admin و‎/dara-tournament
page-mentioned = (إشارة)
page-app = تطبيق
page-used = استخدام { $command } من { $member }
page-silent = نُشرت بلا تنبيه
page-private = لا يرى هذا سواك
page-dismiss = إخفاء
page-unknown = غير معروف
page-message-gone = لم تعد هذه الرسالة موجودة.
demo-needs-script = يحتاج العرض التجريبي إلى JavaScript.
demo-own-page-only = لا يستجيب العرض التجريبي إلا لصفحته، على هذا الحاسوب.
demo-length = عدد أحرف الرسالة من 1 إلى { $most }.
demo-no-such-member = لا يوجد عضو كهذا.
demo-no-file = لم يُختر أي ملف. لاختيار ملف، يُرجى إنهاء السطر بكتابة «file:‎».
demo-gone = لم تعد هذه الرسالة أو المحادثة الفرعية موجودة.
demo-broke = تعذّر على البوت الرد. يُرجى المحاولة مجددًا.
demo-no-such-command = لا يوجد أمر كهذا. كتابة / تعرض كل الأوامر.
demo-option-missing = يحتاج الخيار «{ $option }» إلى قيمة.
demo-option-twice = الخيار «{ $option }» مذكور مرتين.
demo-option-too-long = الحد الأقصى لعدد أحرف الخيار «{ $option }» هو { $most }.
demo-option-range = الخيار «{ $option }» عدد من { $least } إلى { $most }.
demo-option-choices = قيمة الخيار «{ $option }» واحدة مما يلي: { $choices }.
demo-option-stray = ليس في هذا الأمر خيار يناسب «{ $typed }».

## Words that are read in a typed time: en-US.ftl explains them

typed-days = الاثنين الإثنين, الثلاثاء, الأربعاء الاربعاء, الخميس, الجمعة, السبت, الأحد الاحد, اليوم, غدا
typed-months = يناير, فبراير, مارس, أبريل ابريل, مايو, يونيو, يوليو, أغسطس اغسطس, سبتمبر, أكتوبر اكتوبر, نوفمبر, ديسمبر
typed-words = الساعة في, بعد, دقيقة دقائق, ساعة ساعات, أيام ايام يوما, أسابيع أسبوع, الظهر, تماما
typed-customs = day-first
