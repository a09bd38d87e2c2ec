page-your-turn = **သင့်အလှည့် ရောက်ပါပြီ။** { $when }
