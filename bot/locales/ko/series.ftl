## Creating and organising a series

option-event-repeat = 순위표가 있는 시리즈로 만들기 (또는 starts에 "every friday 8pm" 입력)
choice-weekly = 매주
choice-fortnightly = 격주
choice-monthly = 매월
choice-no-end = 종료 없음
choice-events = 총 { $count }회
series-number = { $number }회차
series-number-of = { $total }회 중 { $number }회차
series-then = 다음 일정 ({ $zone } 기준 같은 시각):
series-short-months = 그 날짜가 없는 달에는 말일에 열립니다.
series-count-hint = 챔피언을 뽑으려면 **시리즈**를 눌러 횟수를 정하세요.
series-count-how = 마지막 회차 후 1위가 챔피언입니다. 열리지 않은 회차는 세지 않습니다.
series-skip-question = { $date } 회차를 건너뛸까요? 참가자에게 알리고 다음 모집을 엽니다.
series-end-question = 지금 시리즈를 끝낼까요? 이번 회차는 취소되며 참가자에게 알립니다.
series-last-question = 이번 회차를 마지막으로 할까요? 끝까지 진행한 뒤 1위가 챔피언이 됩니다.
series-end-crowns = 🏆 지금 끝내면 챔피언: **{ $names }**

## A series' table and its end

series-played = { $count }회 참가
series-scoring = 참가 1점, 앞선 팀마다 1점. 각자 { $held }회 중 상위 { $best }회를 합산합니다.
series-over-finished = 시리즈의 마지막 회차가 끝났습니다.
series-over-ended = 시리즈가 종료되었습니다.
series-over-deserted = 세 번 연속 아무도 오지 않아 시리즈가 끝났습니다. `/event create`로 새로 시작하세요.
series-over-gone = 채널이 삭제되어 시리즈가 끝났습니다. `/event create`로 새로 시작하세요.
event-how-final = 시리즈 상위 8명의 결선입니다.
event-closed-skipped = 건너뛴 회차이며 집계되지 않습니다.
event-closed-missed = 시작 시각에 제가 오프라인이어서 건너뛰며 집계되지 않습니다.

## What everybody is told

event-note-moved = { $by } 님이 일정을 옮겼습니다.
event-note-moved-all = { $by } 님이 남은 일정을 모두 옮겼습니다.
event-note-renamed = { $by } 님이 이름을 바꿨습니다.
event-note-skipped = { $by } 님이 건너뛰었습니다.
event-note-counted = { $by } 님이 횟수를 정했습니다.
event-note-last = { $by } 님이 시리즈를 여기서 끝냅니다.
event-note-after-missed = 제가 오프라인일 때 놓친 회차는 건너뛰며 집계되지 않습니다.
event-note-passed-over = 이전 회차가 끝나기 전에 지난 날짜는 건너뜁니다.
event-note-last-chance = 두 번 연속 아무도 오지 않았습니다. 세 번째면 시리즈가 끝납니다.
event-note-organiser-left = 운영자가 떠났지만 시리즈는 계속됩니다. 맡으려면 참가한 뒤 **운영**을 누르세요.
event-note-unlisted = 누군가 서버 이벤트 목록에서 지웠습니다. 이벤트는 그대로 열립니다.

## Pings

event-ping-moved = **{ $event }** 시작 시각 변경: { $date }, { $when }.
event-ping-final = **{ $event }**: 결선 토너먼트에 진출했습니다.
event-ping-proposed = **{ $event }**: { $date } ({ $when })에 가능한가요?
event-ping-booked = **{ $event }**: 경기 시각 확정: { $date }, { $when }.
event-ping-booked-soon = **{ $event }**: 곧 경기입니다. 시작: { $when }.
event-ping-booked-now = **{ $event }**: 경기 시작: { $when }. 출석하지 않으면 패할 수 있습니다.
event-ping-unbooked = **{ $event }**: 모두 모일 수 없어 { $date } 약속이 취소되었습니다. 다른 시각을 정할 수 있습니다.
event-pings-off = **{ $event }**에서는 출석처럼 꼭 필요한 알림만 보냅니다.
event-pings-on = **{ $event }**의 모든 알림을 다시 받습니다.
series-pings-off = **{ $event }** 안내를 더 보내지 않습니다.
series-pings-on = **{ $event }**에 참가하면 다음 회차 이틀 전에 알려 드립니다.

## Choosing a time

time-hint = 예: "sat 8pm" ({ $zone }) 또는 "sat 8pm Seoul"
time-read-back = 내 시간대로는:
time-which = 어느 쪽인가요? 내 시간대 기준입니다.
form-too-late = 입력창을 제때 열지 못했습니다. 버튼을 다시 누르세요.
booking-tick = **가능한 시각을 모두 고르세요.** 모두가 고른 첫 시각으로 확정됩니다.
booking-able = 가능: { $names }
booking-ticks = 가능: { $count }명
booking-made = ✅ 확정: { $date }, { $when }. 10분 전에 출석 알림을 보냅니다.
booking-called = 확정 시각: { $date }. 모두 출석하면 시작합니다.

## The server's own list of events

listing-about = 참가하려면 채널의 이벤트 메시지에서 참가를 누르세요.
settings-listing = **이벤트 만들기** 권한이 있으면 서버 이벤트 목록에도 올립니다.

## Buttons

button-allow-listing = 목록에 올리기
button-series = 시리즈
button-series-table = 시리즈 순위
button-move = 일정 변경
button-move-all = 모두 변경
button-rename = 이름 변경
button-skip = 건너뛰기
button-end-series = 시리즈 종료
button-final = 8강 결선
button-csv = 내려받기
button-propose = 시각 제안
button-retype = 다시 입력
button-can-make-it = 가능
button-cannot-make-it = 못 가요
button-ping-me = 알림 다시 받기

## Refusals

refused-series-needs-start = 시리즈에는 시작 시각이 필요합니다. `starts`에 "fri 8pm"처럼 입력하세요.
refused-series-repeat-differs = `starts`와 `repeat`의 주기가 다릅니다. `repeat`를 빼거나 `starts`에 날짜와 시각만 쓰세요.
refused-series-count = 이 시리즈는 { $least }~{ $most }회까지 가능합니다. 그 사이에서 고르세요.
refused-event-finalists-only = 시리즈 상위 8명만 참가합니다. 운영자에게 추가를 요청하세요.
refused-booking-no-table = 시각을 정할 테이블이 없습니다. **내 테이블**에서 확인하세요.
refused-booking-outside = 이번 라운드 기간이 아닙니다. 지금부터 { $when } 사이로 제안하세요.
refused-booking-too-many = 제안이 이미 { $most }개입니다. **내 테이블**에서 하나를 고르거나, 나만 고른 시각을 해제하세요.
refused-booking-gone = 내 테이블의 제안에 없는 시각입니다. **내 테이블**에서 확인하세요.
refused-booking-under-way = 이미 출석이 시작되었습니다. **내 테이블**에서 출석하세요.
