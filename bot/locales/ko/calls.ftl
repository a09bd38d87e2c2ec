button-call = 사람 부르기
button-sit-down = 앉기
button-stop-calls = 내 알림 끄기
call-line = 🃏 **{ $game }** 하실 분: { $count }자리 남음.
call-filled = **{ $game }** 테이블이 다 찼습니다.
call-invited = { $name } 님이 **{ $game }**에 초대했습니다.
lobby-seat-held = { $mention } 님의 자리를 맡아 두었습니다. 만료: { $when }.
option-partner = 이 멤버를 파트너로 초대합니다. 자리는 2분간 맡아 둡니다
thread-result = 🏆 { $names } · { $game } · { $score } · { $thread }
thread-closed = { $thread } 테이블이 승자 없이 닫혔습니다.
refused-called-lately = 10분 안에 이미 호출했습니다. 다음 호출 가능: { $when }.
refused-nobody-to-call = 테이블이 찼거나 초대 전용이라 부를 자리가 없습니다.
refused-seat-held = 파트너를 위해 맡아 둔 자리입니다. 다른 자리에 앉거나 다시 시도하세요: { $when }.

command-notify = 여기 테이블에 사람이 필요할 때 알림 받기
notify-off = 이 서버의 테이블이 호출해도 알림을 받지 않습니다. 받으려면:
notify-until = 🔔 테이블이 호출하면 알려 드립니다. 종료: { $when }.
notify-always = 🔔 테이블이 호출할 때마다 알려 드립니다.
button-notify-hour = 1시간
button-notify-evening = 저녁 동안
button-notify-always = 항상

command-tables = 이 서버에서 진행 중인 대기실, 경기, 이벤트
tables-title = 지금 진행 중
tables-none = 볼 수 있는 판이 없습니다. `/help`로 시작해 보세요.
tables-seats = { $count }자리 남음
