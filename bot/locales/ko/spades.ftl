spades-name = 스페이드
spades-pitch = `/spades start`: 두 팀이 딸 트릭 수를 비드하고 겨뤄요. 으뜸패는 스페이드.
spades-learn = 스페이드 배우기
spades-command = 스페이드 플레이
spades-command-start = 여기에 스페이드 테이블을 열어요. 빈자리는 컴퓨터가 채워요
spades-option-target = 승리에 필요한 점수 (기본값: 500)
spades-option-clock = 비드와 카드마다의 제한 시간, 초 단위 (기본값: 30)
spades-rules-teams = 두 명씩 두 팀이 각자 13장씩 받아요. 에이스가 가장 높고 스페이드가 으뜸패예요.
spades-rules-play = { "**" }플레이.** 선이 낸 무늬가 있으면 그 무늬를 내야 해요. 가장 높은 스페이드가, 스페이드가 없으면 선이 낸 무늬 중 가장 높은 카드가 이기고, 이긴 사람이 다음 선이에요.
spades-rules-unbroken = 스페이드가 한 번 나오기 전에는 선이 스페이드를 낼 수 없어요. 스페이드만 남았다면 예외예요.
spades-rules-score =
    { "**" }점수.**
    - 계약 성공: 비드한 트릭당 10점.
    - 계약 실패: 비드한 트릭당 −10점.
spades-rules-over = 초과 트릭은 하나에 1점과 **백** 1개.
spades-rules-nil = - 닐: 성공 { $won }점, 실패 { $lost }점. 블라인드 닐은 두 배. 닐에 실패하며 딴 트릭은 백이 되고 계약에는 보태지 않아요.
spades-rules-nil-no-blind = - 닐: 성공 { $won }점, 실패 { $lost }점. 닐에 실패하며 딴 트릭은 백이 되고 계약에는 보태지 않아요.
spades-rules-bags = - 백 { $bags }개마다 { $cost }점 감점.

spades-nil = 닐
spades-blind-nil = 블라인드 닐
spades-bags = 백 { $count }개
spades-bids = { $name } 비드 **{ $bid }**
spades-tricks-spelt-out = 비드 { $bid }, 획득 { $tricks }
spades-received = 넘겨받은 카드: { $cards }
spades-dealer = 딜러: { $name }
spades-last-trick = 지난 트릭은 { $name }: { $cards }

spades-to-bid = { $name } 님이 비드할 차례
spades-to-play = { $name } 님이 낼 차례
spades-to-pass = { $name } 님이 넘길 차례
spades-last-cards = 마지막 카드는 자동으로 내요…
spades-look-or-blind = 👉 **내 차례:** 비드하세요
spades-your-bid = 👉 **비드:** 몇 트릭 딸까요?
spades-your-pass = 👉 파트너에게 **{ $count }장 넘기기**
spades-your-lead = 👉 **내가 선**
spades-your-lead-unbroken = 👉 **내가 선:** 스페이드 빼고
spades-follow = 👉 **내 차례:** { $suit ->
    [H] 하트 내기
    [D] 다이아 내기
    [C] 클로버 내기
   *[S] 스페이드 내기
}
spades-trump-or-discard = 👉 **내 차례:** 으뜸패나 버리기
spades-discard = 👉 **내 차례:** 아무 카드나
spades-face-down = 블라인드 닐: 패를 보지 않고, 한 트릭도 따지 않는 데 { $stake }점을 걸어요.
spades-nil-stake = 닐: 한 트릭도 따지 않는 데 { $stake }점을 걸어요.
button-look = 패 보기
button-nil = 닐
button-blind-nil = 블라인드 닐

spades-score-made = 비드 { $contract }, 획득 { $taken }
spades-score-set = 비드 { $contract }, 획득 { $taken }뿐
spades-score-overtricks = 초과 트릭 { $count }개
spades-score-nil-kept = { $name } { $bid } 성공
spades-score-nil-broken = { $name } { $bid } 실패
spades-score-bag-penalty = 백 { $count }개 벌점

refused-already-looked = 이미 패를 봐서 블라인드 닐은 걸 수 없어요. 닐이나 숫자를 비드하세요.
refused-bid-out-of-range = 팀의 비드 합은 13을 넘을 수 없어요. 더 낮게 비드하세요.
refused-still-bidding = 아직 비드 중이에요. 네 명 모두 비드해야 카드를 낼 수 있어요.
refused-follow-suit = 선이 낸 무늬를 따라야 해요. 밝게 표시된 카드 중에서 내세요.
refused-spades-unbroken = 아직 스페이드가 나오지 않았어요. 다른 무늬로 시작하세요.
refused-still-passing = 블라인드 닐 교환이 끝나지 않았어요. 두 파트너가 두 장씩 넘길 때까지 기다리세요.
refused-blind-nil-closed = 하우스 룰에 따라 지금은 블라인드 닐을 걸 수 없어요. 패를 보고 비드하세요.
refused-bid-against-rule = 하우스 룰에서 허용하지 않는 비드예요. 버튼 중에서 고르세요.

spades-tip-look = 처음이면 패 보기를 누르세요.
spades-tip-bid = A, K, 높은 스페이드를 세어 봐요.
spades-tip-wait = 내 차례가 되면 버튼이 밝아져요.
spades-tip-play = 밝은 카드를 탭! 으뜸패는 스페이드.

spades-need = { $count }트릭 더 필요
spades-need-none = 계약 달성
spades-need-too-many = 계약 실패 확정
spades-bags-of-both = 백: 우리 { $ours }, 상대 { $theirs }
spades-you-bid = 내 비드 **{ $bid }**
spades-partner = { $name } (파트너)
spades-nil-failed = { $bid } 실패
spades-bid-so-far = 지금까지 { $tricks }트릭 중 { $total } 비드
spades-last-trick-yours = 지난 트릭은 나: { $cards }
spades-result-made = { $who ->
    [we] 우리
    [you] 내 비드
   *[they] 상대
} 성공: { $points }
spades-result-gain = { $who ->
    [we] 우리
    [you] 나
   *[they] 상대
} { $points }점
spades-result-loss = { $who ->
    [we] 우리
    [you] 나
   *[they] 상대
} { $points }점 감점
spades-result-total = 합계 **{ $total }**
spades-rules-solo = 네 명이 파트너 없이 13장씩 받아요. 에이스가 가장 높고 스페이드가 으뜸패예요. 내 비드가 곧 내 계약이에요.
spades-rules-bid = { "**" }비드.** 딸 것 같은 트릭 수를 비드하세요. 하나도 따지 않겠다면 **닐**이에요.
spades-rules-count = { "**" }비드.** 가진 스페이드 장수만큼 비드하세요. **닐**은 하나도 따지 않겠다는 비드예요.
spades-rules-contract = 두 파트너의 비드를 더한 것이 팀의 계약이고, 최대 13이에요.
spades-rules-win = { "**" }승리.** 누군가 { $target }점에 도달하면 최고 점수가 이겨요.
spades-rules-result = { "**" }결과.** 우리 점수에서 상대 점수를 빼고, 초과 트릭 벌점은 바로 반영.
spades-rules-floor = 어느 쪽이든 { $floor }점까지 떨어져도 경기가 끝나요.
