# The same in every language, so that players can speak of a seat.
computer-name = { $seat ->
    [0] Ada
    [1] Bo
    [2] Cy
   *[3] Dee
}
pair = { $first } & { $second }
seconds = { $count }초
minutes = { $count }분
hours = { $count }시간

lobby-title = { $game } 테이블
empty-seat = *빈자리*
lobby-how-easy = 준비되면 **시작**을 누르세요. 빈자리는 초보 컴퓨터가 채워요.
lobby-how-normal = 준비되면 **시작**을 누르세요. 빈자리는 중수 컴퓨터가 채워요.
lobby-how-expert = 준비되면 **시작**을 누르세요. 빈자리는 고수 컴퓨터가 채워요.
lobby-invited = 초대 전용: { $members }
table-in-thread = 테이블은 { $thread }에 있어요. 거기서 참가하거나 시작하세요.
hints-on = 힌트 허용
lobby-closes = 아무도 누르지 않으면 { $when }에 대기실이 닫혀요.
to-target = 목표 { $target }점
clock-per-move = 차례당 { $time }
timeout-cover = 시간 초과 시 컴퓨터가 대신
timeout-waits = 혼자 하면 경기가 기다려요
timeout-forfeit = 시간 초과 시 패배
left-lobby = 테이블에서 나왔어요.

button-join = 참가
button-join-team = { $team }팀 참가
button-start = 시작
button-options = 옵션
button-leave = 나가기
button-leave-match = 지고 나가기
button-stay = 계속하기
button-hand = 내 패
button-back = 돌아왔어요
button-rematch = 재대결
button-record = 경기 기록
button-previous = 이전
button-next = 다음

deal = { $number }번째 판
last-deal = 지난 판: { $points }
next-deal-coming = 다음 판 카드를 섞는 중…
time-is-up = { $when } 마감
computer-is-thinking = 생각 중…
winning = (이기는 중)
ping = { $mention } 님 차례예요. { $when } 마감이에요.
you-missed = 시간이 지나 컴퓨터가 대신했어요. 또 놓치면 자리 비움이 되고, 패배할 수 있어요.
you-are-away = 💤 **자리 비움 상태**라서 컴퓨터가 대신하고 있어요.
presence-away = 💤 { $name } 님이 자리를 비웠어요. 버튼을 누를 때까지 컴퓨터가 대신해요.
presence-left = 🤖 { $name } 님이 나가서 컴퓨터가 자리를 맡았어요.
presence-forfeited = 🤖 { $name } 님이 시간을 넘겨 컴퓨터가 끝까지 대신해요.
paused = ⏸️ **일시 정지:** 아무도 없어요. 계속하려면 **{ $button }**를 누르세요. 그러지 않으면 { $when }에 테이블이 닫히고 모두 패배 처리돼요.
left-match = 경기에서 나왔어요. 패배로 기록돼요.
stop-requested = ✋ { $names } 님이 중단을 원해요. 동의하면 `/{ $game } stop` 명령어를 쓰세요.
stop-noted = 알겠어요. 이번 판 안에 { $names } 님도 `/{ $game } stop` 명령어를 쓰면 중단돼요. 그때까지는 계속 플레이하세요.
stopped-free = 테이블을 중단했어요. 남아 있던 플레이어의 승패는 기록되지 않아요.
posted-below = 조금 늦었네요. 아래를 봐 주세요.

winners = 🏆 { $names } 승리!
ending-forfeit = 시간 초과로 경기가 끝났어요.
ending-conceded = 경기가 끝나기 전에 기권으로 마무리됐어요.
ending-void = 경기가 중단되어 승자가 없어요.
ending-abandoned = 플레이할 사람이 남지 않아 테이블이 닫혔어요.
ending-expired = 아무도 시작하지 않아 대기실이 닫혔어요. `/{ $game } start` 명령어로 새로 여세요.
ending-cancelled = 대기실이 닫혔어요. `/{ $game } start` 명령어로 새로 여세요.
lapse-left = { $name } 님은 도중에 나가서 패배로 기록돼요.
lapse-away = { $name } 님은 끝날 때 자리를 비워서 패배로 기록돼요.
lapse-forfeited = { $name } 님은 시간을 넘겨서 패배로 기록돼요.
lapse-covered = { $name } 님은 컴퓨터가 대신한 차례가 4분의 1을 넘어 패배로 기록돼요.
lapse-stopped = { $name } 님은 경기를 중단해서 패배로 기록돼요.
lapse-conceded = { $name } 님은 기권해서 패배로 기록돼요.
see-leaderboard = 이곳의 순위는 `/leaderboard`에서 보세요.
rating-change = { $name }: 레이팅 { $rating } ({ $change })
rating-unchanged = { $name }: 이 경기는 레이팅에 반영되지 않았어요

shuffle-hash = 🔒 셔플 해시: { $hash }
shuffle-seed = 🔓 셔플 시드: { $seed }
shuffle-next-hash = 🔒 재대결 해시: { $hash }

alt-empty-table = 카드 테이블. 이번 트릭에는 아직 나온 카드가 없어요.
alt-trick = 이번 트릭에 나온 카드: { $cards }. 이기는 중: { $best }.
alt-round = 카드 네 묶음. 이긴 묶음이 { $points }점을 가져가요: { $cards }.
alt-hands = 이번 판 네 명의 패. 한 줄에 한 명씩.
