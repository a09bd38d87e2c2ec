outage-permission = ⏸️ **일시 정지:** 여기에 글을 올릴 권한이 없어졌어요. 관리자가 **채널 보기**와 **메시지 보내기** 권한을 돌려주면 **{ $button }**를 누르세요. 그러지 않으면 { $when }에 테이블이 닫히고, 아무도 패배 처리되지 않아요.
outage-archived = ⏸️ **일시 정지:** 이 스레드가 닫혔어요. 다시 연 다음 **{ $button }**를 누르세요. 그러지 않으면 { $when }에 테이블이 닫히고, 아무도 패배 처리되지 않아요.
outage-automod = ⏸️ **일시 정지:** 이 서버의 AutoMod가 게임판을 차단하고 있어요. 관리자가 봇이나 이 채널을 예외로 지정하면 **{ $button }**를 누르세요. 그러지 않으면 { $when }에 테이블이 닫히고, 아무도 패배 처리되지 않아요.
ending-unreachable = 채널에 글을 올릴 수 없게 되어 테이블을 닫았어요. 누구의 전적에도 남지 않아요.
nameless-player = 플레이어 { $number }

command-table = 이 채널의 테이블을 채팅 맨 아래로 가져와요
refused-board-just-moved = 게임판을 방금 옮겼어요: { $link }

refused-too-fast = 너무 빨라요. 연속 { $burst }번까지, 그 뒤로는 초당 { $rate }번까지 누를 수 있어요. 잠시 후 다시 누르세요.
refused-warming-up = 재시작 직후라 고수가 아직 준비 중이에요. 1분 뒤에 다시 해 보세요.
refused-thread-closed = 스레드가 닫혀서 경기가 멈췄어요. 스레드를 다시 열고 **내 패**를 누르세요.
refused-still-cut-off = 아직 여기에 글을 올릴 수 없어서 경기가 멈춰 있어요. 몇 초 뒤에 **내 패**를 다시 누르거나 관리자에게 알려 주세요.
refused-unknown-command = 명령어가 바뀌었어요. Discord를 재시작해 새 명령어를 불러온 뒤 다시 해 보세요.
refused-answer = Discord가 봇의 응답을 받지 않았어요. **내 패**를 누르거나 다시 해 보고, 계속 이러면 관리자에게 알려 주세요.
upload-refused = ⚠️ 여기서는 Discord가 파일을 받지 않았습니다. 관리자가 업로드를 허용한 뒤 다시 시도하세요.
