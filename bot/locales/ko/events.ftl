command-event = 게임의 밤, 토너먼트, 리그
command-event-create = 알아서 진행되는 이벤트를 만듭니다
option-event-game = 게임
option-event-format = 진행 방식
option-event-rounds = 라운드 수 (기본 4, 페어 리그는 모두 만날 때까지)
option-event-deals = 테이블당 판 수 (게임의 밤은 4, 그 외에는 목표 점수까지)
option-event-starts = 시작 시각. 예: "in 2h", "fri 8pm" (기본: 시작을 누를 때)
option-event-name = 이벤트 이름
choice-night = 게임의 밤: 라운드마다 새 파트너, 중간 참가 가능
choice-knockout = 토너먼트: 승자가 결승까지 진출
choice-league = 리그: 매주 한 라운드, 준비되면 진행
event-time-read = 이렇게 읽었습니다: { $date }. 틀렸다면 일정을 변경하세요. 서버 시간대는 { $zone }이며 `/settings`에서 정합니다.

event-title-night = { $game }의 밤
event-title-knockout = { $game } 토너먼트
event-title-league = { $game } 리그
event-rounds = { $count }라운드
event-deals = 테이블당 { $count }판
event-how-singles = 참가하면 자리를 배정해 드립니다.
event-how-pairs = 참가한 뒤 파트너를 고르거나 추첨에 맡기세요.
event-starts-by-hand = { $name } 님이 **개시**를 누르면 시작합니다.
event-starts = 시작: { $date }, { $when }.
event-entrants = **참가자: { $count }**
event-checked-in = **출석: { $total }명 중 { $count }명**
event-round = { $number }라운드
event-round-of = { $total }라운드 중 { $number }라운드
event-table = { $number }번 테이블
event-thread = { $round }라운드 { $table }번 테이블
event-seating = 첫 라운드 자리 배정 중…
event-tables-done = 끝난 테이블: { $total }개 중 { $done }개
event-next-round = 다음 라운드 시작: { $when }.
event-window = 이번 라운드 마감: { $when }.
event-versus = { $first } 대 { $second }
event-computer = 컴퓨터
event-dropped = { $name } (제외됨)
event-wins = { $count }승
event-tie-margin = { $places }위는 득실 차로 정했습니다.
event-tie-meetings = { $places }위는 상대 전적으로 정했습니다.
event-tie-seed = 동률, 상위 시드로 앞섬: { $names }
event-byes = 부전승: { $names }
event-wins-with-byes = { $wins } (부전승 { $count })
event-bye-wins = 부전승도 1승이지만, 부전승만으로는 우승할 수 없습니다.
event-seeds = 괄호 안은 시드 번호입니다.
event-more-tables = 나머지 테이블은 **순위**에 있습니다.
event-winners = 🏆 { $names } 우승!
event-closed-finished = 우승자 없이 끝났습니다.
event-closed-ended = 일찍 종료되었습니다.
event-closed-too-few = 출석 인원이 부족해 취소되었습니다.
event-closed-expired = 2주 동안 시작되지 않아 취소되었습니다.
event-closed-deserted = 남은 인원이 부족해 일찍 끝났습니다.
event-closed-gone = 채널이 사라져 종료되었습니다.
crowning-given = 챔피언 역할이 우승자에게 넘어갔습니다.
crowning-forbidden = 챔피언 역할을 주지 못했습니다. **역할 관리하기** 권한과 그보다 높은 역할이 필요합니다. `/settings`를 보세요.
crowning-failed = Discord 장애로 챔피언 역할을 넘기지 못했습니다. 관리자가 직접 줄 수 있습니다.
crowning-unfit = 챔피언 역할이 없어졌거나 관리 권한이 있어 주지 않았습니다. `/settings`에서 다른 역할을 고르세요.
crowning-unapproved = 관리자가 만들거나 승인한 이벤트가 아니어서 챔피언 역할은 그대로입니다.
season-champions = 🏆 { $game } 시즌 { $number }: { $names }
stats-events-won = 🏆 이벤트 우승: { $count }

event-note-added = { $by } 님이 { $name } 님을 추가했습니다.
event-note-dropped = { $by } 님이 { $name } 님을 제외했습니다.
event-note-replaced = { $by } 님이 { $name } 님을 { $other } 님으로 교체했습니다.
event-note-replayed = { $by } 님이 { $table }번 테이블을 재경기로 정했습니다.
event-note-decided = { $by } 님이 { $table }번 테이블 결과를 정했습니다.
event-note-ended = { $by } 님이 이벤트를 끝냈습니다.
event-note-took-over = 주최자가 떠나 { $by } 님이 이어받았습니다.
event-note-absent = 자리 비움, 다시 참가할 때까지 제외: { $names }
event-note-not-checked-in = 출석하지 않음: { $names }
event-note-stopped = { $table }번 테이블이 결과 없이 중단되었습니다.
event-note-stopped-replay = { $table }번 테이블이 중단되어 다시 합니다.
event-note-lost = { $table }번 테이블이 또 끊겨 결과가 없습니다.
event-note-lost-replay = { $table }번 테이블이 끊겨 다시 합니다.
event-note-walkover = { $table }번 테이블은 온 쪽의 부전승입니다.
event-note-nobody-came = { $table }번 테이블에는 어느 쪽도 오지 않았습니다.
event-note-never-met = { $table }번 테이블은 모두 동시에 준비된 적이 없어 승자가 없습니다.
event-note-approved = { $by } 님이 이 이벤트의 챔피언 역할 수여를 승인했습니다.
event-note-plays-on = 이 경기는 계속되고 레이팅에 반영되지만 이벤트에는 반영되지 않습니다: { $names }

event-ping-table = **{ $event }**: 테이블이 준비되었습니다. { $round }.
event-ping-check-in = **{ $event }** 시작: { $when }. 참가하려면 출석하세요.
event-ping-round = **{ $event }**: { $round } 시작. 마감: { $when }.
event-ping-reminder = **{ $event }**: { $round } 마감: { $when }. 아직 준비하지 않았습니다.
event-ping-replay = **{ $event }**: 모두 **준비**를 다시 누르면 재경기가 시작됩니다. { $round } 마감: { $when }.
event-ping-changed = **{ $event }**: 테이블에서 한 명이 빠졌습니다. 그 자리에 컴퓨터를 두고 하려면 **준비**를 다시 누르세요. { $round } 마감: { $when }.
event-partner-asked = { $mention }, { $name } 님이 **{ $event }** 파트너를 요청했습니다.

event-you-are-not-in = 이 이벤트에 참가하지 않았습니다.
event-you-are-out = 다시 참가할 때까지 다음 라운드에서 빠집니다.
event-you-are-in = ✅ 참가했습니다. 때가 되면 알려 드립니다.
event-you-check-in-later = ✅ 참가했습니다. 10분 전에 출석 알림을 보냅니다.
event-you-are-ready = ✅ 준비되었습니다. 만료: { $when }.
event-check-in-now = 지금 출석하지 않으면 제외됩니다.
event-your-partner = 파트너는 **{ $name }** 님입니다.
event-partner-awaited = { $name } 님에게 요청했습니다. 수락하지 않으면 추첨합니다.
event-partner-by-lot = 고르지 않으면 파트너를 추첨합니다.
event-pair-with = { $name } 님과 함께
event-knocked-out = 토너먼트에서 탈락했습니다.
event-your-tie = { $names } 님과 동률이어서 상위 시드가 앞섰습니다.
event-your-bye = 이번 라운드는 부전승입니다.
event-your-place = 내 순위: { $total } 중 **{ $place }**위
event-your-match-plays-on = 경기를 끝내세요. 이벤트에는 반영되지 않지만 레이팅에는 반영됩니다.
event-wait = 지금은 누를 것이 없습니다. 다음 테이블 때 알려 드립니다.
event-no-more = 이 이벤트에서 남은 테이블이 없습니다.
event-leave-question = 이벤트에서 나갈까요? 다시 참가할 때까지 다음 경기는 본인 없이 진행되며 **패할 수 있습니다**. 진행 중인 경기는 계속됩니다.
event-computer-has-seat = 이번 라운드는 컴퓨터가 대신합니다.
event-replaced-has-seat = { $name } 님이 이 경기를 마무리하며, 그 결과는 내 성적에 반영됩니다.
event-table-opening = 테이블을 여는 중입니다. 곧 알려 드립니다.
event-table-closed = 주최자나 관리자가 이 테이블을 닫았습니다. 결과나 재경기 여부는 이벤트 메시지에 나옵니다.
event-awaited = 아직 준비 안 됨: { $names }
event-side-awaited = 지금 참가 중이 아니어서 경기가 대기 중: { $names }

event-organise-how = 여기서 한 일은 이벤트 메시지에 표시됩니다.
event-person-in = **{ $name }**: 다음 테이블부터 적용됩니다. 교체 선수는 성적을 이어받습니다.
event-decide-points = 판정하면 테이블 점수 대신 승자는 { $most }점, 나머지는 각각 { $rest }점을 받습니다.
event-decide-win = 판정승은 득실 차 없이 1승으로 계산됩니다.
event-decide-knockout = 선택한 쪽이 앞섭니다. 동률이면 상위 시드가 진출합니다.
event-end-question = 이벤트를 지금 끝낼까요? 순위는 그대로 남고, 진행 중인 경기는 계속되지만 반영되지 않습니다.
event-end-crowns = 🏆 지금 끝내면 **{ $names }** 님이 우승합니다. `/stats`에 기록되고, 챔피언 역할이 있으면 받습니다.
event-end-crowns-no-role = 🏆 지금 끝내면 **{ $names }** 우승이며 `/stats`에 기록됩니다.
event-end-no-crown = 지금 끝내면 우승자는 없습니다.
menu-partner = 파트너 선택
menu-add = 사람 추가
menu-person = 사람 제외 또는 교체
menu-replace = 교체할 사람…
menu-table = 테이블 재경기 또는 판정
menu-decide = 승자 지정…
choice-one-life = 1패 탈락
choice-two-lives = 2패 탈락
choice-top-two = 상위 2명 진출
choice-top-two-twice = 상위 2명 진출, 기회 2번
choice-window = 라운드당 { $count }일

button-my-table = 내 테이블
button-whats-next = 다음 순서
button-standings = 순위
button-organise = 운영
button-begin = 개시
button-again = 한 번 더
button-check-in = 출석
button-accept = 수락
button-ready = 준비
button-not-ready = 준비 취소
button-go-to-thread = 스레드
button-event-rules = 규칙
button-end-event = 이벤트 끝내기
button-drop = 제외
button-replay = 재경기
button-events = 이벤트

help-events =
    ### 이벤트 열기
    1. 게임과 방식을 정해 `/event create`를 입력하세요. `starts`에 "fri 8pm"처럼 시각을 넣거나, 모이면 **개시**를 누르세요.
    2. 사람들이 참가합니다. 주최자는 안 해도 됩니다.
    3. 끝입니다. 자리 배정, 알림, 결과 집계, 라운드 시작은 제가 합니다.
    { "**" }게임의 밤:** 라운드마다 새 파트너, 드나들 수 있습니다.
    { "**" }듀플리케이트:** 모든 테이블이 같은 카드로 겨룹니다.
    { "**" }토너먼트:** 레이팅으로 시드를 정해 결승까지.
    { "**" }리그:** 매주 한 라운드, 테이블이 준비되면 진행.
    { "**" }운영**에서 규칙을 정하고, 사람을 추가·제외·교체하고, 테이블을 재경기·판정하고, 이벤트를 끝낼 수 있습니다.
    { "**" }시즌:** `starts`에 "every friday 8pm"을 입력하세요. 매번 모집을 열고 순위를 집계합니다. **운영**의 **시리즈**에서 챔피언을 가릴 횟수를 정합니다. 먼저 `/settings`에서 시간대를 정하세요.
    한 명이 모자라면 대기실이나 그 **옵션**에서 **사람 부르기**를 누르세요. `/notify`로 그 호출을 받고, `/tables`로 진행 중인 판을 봅니다.

settings-events-title = 호출과 이벤트
settings-call-role =
    { "**" }호출 때 알릴 역할**
    -# 누구나 멘션할 수 있는 역할이어야 합니다.
settings-champion-role =
    { "**" }챔피언 역할**
    -# 각 시즌, 그리고 관리자가 만들거나 승인한 이벤트의 우승자에게 넘어갑니다.
settings-need-manage-roles = ⚠️ 역할을 주려면 **역할 관리하기** 권한과 그보다 높은 역할이 필요합니다.
button-allow-roles = 허용하기
button-open-check-in = 출석 열기
button-approve = 승인
settings-time-zone =
    { "**" }시간대:** { $zone }
    -# 바꾸려면 `/settings`에 `timezone`을 넣으세요.
option-settings-timezone = 이벤트 시간대. 예: Seoul, Asia/Seoul, UTC+9
menu-no-role = 역할 없음
toggle-managers-organise = 관리자만 이벤트 생성

refused-unknown-event = 이 서버에 더는 없는 이벤트입니다. `/event create`로 새로 만드세요.
refused-event-over = 끝난 이벤트입니다. **한 번 더**를 눌러 새로 여세요.
refused-event-still-on = 아직 진행 중인 이벤트입니다. **내 테이블**을 누르세요.
refused-event-begun = 이벤트가 시작되어 바꿀 수 없습니다. **내 테이블**을 누르세요.
refused-event-draw-made = 대진이 정해졌습니다. 자리가 있는지 주최자에게 물어보세요.
refused-event-dropped = 주최자가 제외했습니다. 다시 추가해 달라고 하세요.
refused-event-replaced = 주최자가 제외했고 대진도 정해졌습니다. 다른 사람과 교체해 달라고 하세요.
refused-event-full = 정원 { $most }명이 찼습니다. 자리를 기다리거나 새로 만드세요.
refused-too-many-events = 열린 이벤트가 한도인 { $most }개입니다. 먼저 하나를 끝내세요. `/tables`에 목록이 있습니다.
refused-events-need-manager = 이 서버에서는 **서버 관리하기** 권한이 있어야 이벤트를 만들 수 있습니다. 관리자에게 요청하세요.
refused-role-needs-manage-roles = **역할 관리하기** 권한이 있어야 역할을 고를 수 있습니다. 권한이 있는 사람에게 요청하세요.
refused-event-not-organiser = 주최자나 **서버 관리하기** 권한이 있는 사람만 할 수 있습니다. 그쪽에 요청하세요.
refused-event-too-few = 인원이 부족합니다. 게임의 밤은 한 명, 나머지는 두 팀이 필요합니다. 더 기다리세요.
refused-event-name-too-long = 이름은 { $most }자까지입니다. 더 짧게 지어 주세요.
refused-event-own-partner = 자신을 파트너로 고를 수 없습니다. 다른 사람을 고르세요.
refused-event-not-a-person = 봇이 아닌 멤버 한 명을 고르세요.
refused-event-not-asked = 나에게 온 요청이 아니거나 취소되었습니다. 이벤트에 참가해 파트너를 고르세요.
refused-event-not-entered = 참가자가 아닙니다. 참가자를 고르세요.
refused-event-already-in = 이미 참가 중입니다. 다른 사람을 고르세요.
refused-event-moved-on = 그 라운드는 끝났습니다. **운영**을 다시 누르세요.
refused-event-approval-needs-manager = **서버 관리하기** 권한이 있는 멤버만 승인할 수 있습니다. 그분께 요청하세요.
refused-event-own-side = 본인 쪽이 배정된 테이블입니다. 그 테이블이 아닌 관리자에게 요청하세요.
refused-event-no-place = 대진이 확정되었고 경기가 남은 쪽에 빈자리가 없습니다. 대신 누군가를 교체하세요.
refused-event-side-is-out = 그 사람 쪽은 탈락했습니다. 아직 남아 있는 사람을 고르세요.
refused-time-unread = 시각을 읽지 못했습니다. "in 2h"나 "fri 8pm"처럼 적어 주세요.
refused-time-unclear =
    여러 시각으로 읽혀요. 입력할 때 나타나는 목록에서 하나를 고르세요.
    { $readings }
refused-time-past = 이미 지난 시각입니다: { $when }. 더 늦은 시각을 적거나 `/settings`에서 시간대를 확인하세요.
refused-time-too-far = { $most }일보다 먼 시각입니다: { $when }. 더 이른 시각을 적어 주세요.
refused-zone-unread = 모르는 시간대입니다. Seoul 같은 영문 도시 이름이나 UTC+9를 적어 주세요.
refused-events-need-the-bot = 이벤트를 열려면 제가 서버 멤버여야 해요. 관리자에게 초대해 달라고 하세요.
settings-role-unfit = ⚠️ 이 역할은 줄 수 없습니다. 관리 권한이 없는 일반 역할을 고르세요.
event-closed-cancelled = 취소되었습니다.
event-cancel-question = 이벤트를 취소할까요? 참가한 모든 사람에게 알립니다.
event-ping-off = **{ $event }**: 열리지 않습니다.
event-ping-missed = **{ $event }** 시작 시각에 제가 오프라인이었습니다. 사람들이 모이면 **개시**를 누르세요.
event-ping-ready = **{ $event }**: 같은 테이블의 한 명이 지금 준비되었습니다.
event-ping-partner-left = **{ $event }**: 파트너가 더 이상 함께하지 않습니다.
event-letting-in = 이벤트 진행을 위해 { $mention } 봇이 이 비공개 스레드에 들어옵니다. 테이블도 비공개입니다.
event-rounds-at-most = 모두 만날 때까지, 최대 { $count }라운드
event-start-missed = 시작 시각에 제가 오프라인이었습니다.
event-partners = { $pair }: **{ $event }**에서 파트너가 되기로 했습니다.
event-ready-means-now = 시각을 제안하거나 **준비**를 누르세요. 준비는 지금 가능하다는 뜻이며 15분간 유지됩니다. 라운드 마감: { $when }. 그때 한쪽만 경기하려 했다면 그쪽이 이깁니다.
event-waits-for-match = 마지막 경기가 끝나면 이어집니다.
event-void-terms = 카드가 한 장이라도 나왔다면, 참가하지 않은 관리자가 아닌 한 경기는 계속되고 레이팅에 반영됩니다.
event-first-unplayed = 경기 없이 1위여서 타이틀은 없습니다: { $names }
event-needs-approval = 끝나기 전에 관리자가 **운영**에서 **승인**을 눌러야 우승자가 챔피언 역할을 받습니다.
event-begin-early = 공지된 시작: { $when }. 일찍 시작할까요?
event-begin-opens-check-in = 지금 모두에게 출석을 요청하고, 10분 뒤 출석한 사람들로 시작합니다.
event-begin-leaves-out = 출석하지 않아 제외될 사람: { $names }
lapse-excused = 이 경기는 { $name } 님의 레이팅과 전적에 반영되지 않습니다.
no-thread-may-not-open-private = 비공개 이벤트의 테이블에는 **비공개 스레드 만들기** 권한이 필요합니다.
