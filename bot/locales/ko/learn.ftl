## The way in

welcome = 여기서 친구나 컴퓨터와 **스페이드**, **하자리**를 즐겨 보세요.
button-learn = 배우기
button-play = 플레이
button-for-managers = 설정
which-game = 어떤 게임을 할까요?
command-learn = 직접 해 보며 몇 분 만에 게임 배우기
option-learn-game = 배울 게임
lesson-of = 레슨 { $number } / { $total }
lesson-try-again = 다시 해 보세요.
lessons-are-kept = 진도는 저장돼요. `/learn` 명령어로 이어서 할 수 있어요.
button-start-over = 처음부터
button-play-deal-again = 다시 하기
button-first-match = 첫 경기
button-more-lessons = 레슨 더 보기

## A table

will-wait = { $when } 멈추고 기다려요
no-clock = 시간 제한 없이 기다려요
match-in-thread = 경기는 { $thread }에서 진행돼요. 거기서 **내 패** 버튼을 누르세요.
lobby-waits-for = 재대결이 { $members } 님을 기다려요.

## Spades: what opens each lesson, and what is said of a tap

spades-lesson-follow = 한 장씩 낸 네 장이 한 **트릭**이에요. 첫 카드와 같은 무늬를 내세요.
spades-lesson-follow-right = 하트가 있으면 하트를 내야 해요.
spades-lesson-high = 그 무늬에서 가장 높은 카드가 이겨요. 이 트릭을 따 보세요.
spades-lesson-high-right = { $cards } 카드가 가장 높아서 트릭을 땄어요.
spades-lesson-high-wrong = { $cards } 카드는 { $others }보다 낮아서 져요.
spades-lesson-trump = 다이아가 없나요? 아무거나 내도 되지만 **스페이드**만 이길 수 있어요.
spades-lesson-trump-right = 스페이드는 **으뜸패**라서 다른 모든 무늬를 이겨요.
spades-lesson-trump-wrong = { $cards } 카드는 다이아도 스페이드도 아니라서 져요.
spades-lesson-partner = 파트너가 딴 트릭도 우리 팀 것이에요. 카드를 아끼세요.
spades-lesson-partner-right = 파트너가 따고, 에이스는 남았어요.
spades-lesson-partner-wrong = 파트너의 { $others } 카드가 이미 이기고 있었어요. { $cards } 카드는 아껴 두세요.
spades-lesson-bid = 딸 것 같은 트릭 수를 **비드**하세요. 에이스와 스페이드 킹을 세어 봐요.
spades-lesson-bid-right = { $cards } 카드로 딸 수 있어요. 파트너가 3을 비드했으니 합쳐서 7트릭이 필요해요.
spades-lesson-bid-low = { $cards } 카드가 한 트릭씩 딸 테고, 비드한 트릭마다 10점이에요. 더 높게 비드하세요.
spades-lesson-bid-high = 딸 만한 카드는 { $cards }뿐이고, 못 채우면 감점이에요. 더 낮게 비드하세요.
spades-lesson-bid-nil = 닐은 한 트릭도 따지 않겠다는 약속인데, 스페이드 에이스는 반드시 따요.
spades-lesson-deal = 이제 한 판을 끝까지 해 봐요. 💡가 카드를 추천해요.
spades-lesson-deal-right = 비드한 트릭마다 10점이에요. 준비 끝!
spades-lesson-deal-missed = 이번에는 모자랐어요. 누구나 겪는 일이에요. 💡를 따르면 이길 수 있어요.
spades-lesson-bags = 팀의 비드를 넘긴 트릭은 **백**이고, 백 열 개면 100점 감점이에요. 비드는 채웠고 백은 아홉 개예요.
spades-lesson-bags-right = { $cards } 카드는 트릭을 따지 않으니 백도 없어요.
spades-lesson-bags-wrong = { $cards } 카드는 필요 없는 트릭을 따요. 열 번째 백이라 100점 감점이에요.
spades-lesson-nil = **닐**을 비드했어요. 한 트릭도 안 따면 100점을 얻고, 따면 100점을 잃어요.
spades-lesson-nil-right = { $cards } 카드는 { $others }보다 낮아서 아직 닐이 안전해요.
spades-lesson-nil-wrong = { $cards } 카드는 { $others }보다 높아 트릭을 따고, 닐이 깨져요.
spades-thumb-top = 이 무늬에서 남은 가장 높은 카드예요.
spades-thumb-lead = 일단 낮은 카드로 시작해요.
spades-thumb-partner = 파트너가 이기고 있어요.
spades-thumb-beats = 상대 카드를 이겨요.
spades-thumb-lost = 이길 수 없으니 낮게 내요.

## Hazari

hazari-tap-stronger = 👉 **더 강한 묶음을 누르세요**
hazari-tap-strongest = 👉 **남은 것 중 가장 강한 묶음은?**
hazari-group = 묶음 { $number }
hazari-lesson-beats = **{ $winner }** 쪽이 **{ $loser }**보다 강해요.
hazari-lesson-pair = 하자리는 세 장 묶음으로 겨뤄요. **페어**는 같은 숫자 두 장이고, 아무 조합도 없는 **노페어**를 이겨요.
hazari-lesson-run = **스트레이트**는 이어지는 세 장이고, 같은 무늬 세 장인 **플러시**를 이겨요. 둘 다 페어보다 강해요.
hazari-lesson-troy = **스티플**은 같은 무늬의 스트레이트예요. 더 강한 족보는 같은 숫자 세 장인 **트리플**뿐이에요.
hazari-lesson-swap = 13장을 네 묶음으로 나눠요. 맨 위를 **트리플**로 만드세요. 두 장을 누르면 자리가 바뀌어요.
hazari-lesson-swap-right = **{ $group }**: 같은 숫자 세 장, 가장 강한 족보예요.
hazari-lesson-swap-wrong = 그러면 맨 위는 **{ $group }**. 트리플에는 세 번째 퀸이 필요해요.
hazari-lesson-order = 강한 순서대로 놓아요: 트리플, 스티플, 스트레이트, 플러시, 페어, 노페어. 네 장 묶음은 가장 좋은 세 장만 쳐요.
hazari-lesson-deal = 이제 한 판을 해 봐요. 네 라운드마다 가장 강한 묶음이 카드를 가져가요. **힌트 쓰기**, **완료** 순서로 누르세요.
hazari-lesson-deal-right = 점수를 가장 많이 땄어요. 10부터 에이스까지는 10점, 나머지는 5점이에요. 준비 끝!
hazari-lesson-deal-missed = 이번에는 다른 사람이 더 땄어요. 누구나 겪는 일이에요. **힌트 쓰기** 버튼을 쓰면 이길 수 있어요.
