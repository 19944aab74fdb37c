<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>Badge</name>
    <message>
        <source>Unusual</source>
        <translation>평소와 다름</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>실행 대기</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>예정</translation>
    </message>
    <message>
        <source>Ready to run</source>
        <translation>실행 가능</translation>
    </message>
    <message>
        <source>Fixes to apply</source>
        <translation>적용할 수정 있음</translation>
    </message>
    <message>
        <source>Day off</source>
        <translation>휴무일</translation>
    </message>
    <message>
        <source>File changed</source>
        <translation>파일 변경됨</translation>
    </message>
    <message>
        <source>Job file has a mistake</source>
        <translation>작업 파일에 오류 있음</translation>
    </message>
</context>
<context>
    <name>BoxField</name>
    <message>
        <source>One on each line</source>
        <translation>한 줄에 하나씩</translation>
    </message>
    <message>
        <source>Choose from a list</source>
        <translation>목록에서 선택</translation>
    </message>
    <message>
        <source>None are known yet</source>
        <translation>아직 알려진 항목이 없습니다</translation>
    </message>
    <message>
        <source>Values and functions</source>
        <translation>값과 함수</translation>
    </message>
</context>
<context>
    <name>ChoiceField</name>
    <message>
        <source>As usual</source>
        <translation>기본값</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>직접 입력…</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Clear</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>Reason, for the audit trail (optional)</source>
        <translation>감사 기록에 남길 사유(선택)</translation>
    </message>
</context>
<context>
    <name>CronField</name>
    <message>
        <source>Day of the week</source>
        <translation>요일</translation>
    </message>
    <message>
        <source>Day of the month</source>
        <translation>일자</translation>
    </message>
    <message>
        <source>Cron expression</source>
        <translation>cron 식</translation>
    </message>
    <message>
        <source>minute hour day month weekday</source>
        <translation>분 시 일 월 요일</translation>
    </message>
    <message>
        <source>At no fixed time</source>
        <translation>정해진 시각 없음</translation>
    </message>
    <message>
        <source>Every day at</source>
        <translation>매일</translation>
    </message>
    <message>
        <source>Weekdays at</source>
        <translation>평일마다</translation>
    </message>
    <message>
        <source>Every week on</source>
        <translation>매주</translation>
    </message>
    <message>
        <source>Every month on</source>
        <translation>매월</translation>
    </message>
    <message>
        <source>Every hour at</source>
        <translation>매시</translation>
    </message>
    <message>
        <source>By a cron expression</source>
        <translation>cron 식으로</translation>
    </message>
    <message>
        <source>day %1</source>
        <translation>%1일</translation>
    </message>
    <message>
        <source>its last day</source>
        <translation>말일</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시각</translation>
    </message>
</context>
<context>
    <name>DatabaseField</name>
    <message>
        <source>A file such as shop.db, or postgresql://user@host/shop</source>
        <translation>shop.db 같은 파일 또는 postgresql://user@host/shop</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>연결 테스트</translation>
    </message>
    <message>
        <source>Choose a SQLite file…</source>
        <translation>SQLite 파일 선택…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>연결하는 중…</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>This desktop has no program to open it with. You can find it at:

%1</source>
        <translation>이 파일을 열 프로그램이 없습니다. 파일 위치:

%1</translation>
    </message>
</context>
<context>
    <name>FormWords</name>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>“%1: %2”</source>
        <translation>“%1: %2”</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>The job</source>
        <translation>작업</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>%1단계: %2</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>일정</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>달력</translation>
    </message>
    <message>
        <source>On: %1</source>
        <translation>훅: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>읽기</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>쓰기</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>태스크</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>처리</translation>
    </message>
</context>
<context>
    <name>Label</name>
    <message>
        <source>CSV file</source>
        <translation>CSV 파일</translation>
    </message>
    <message>
        <source>File</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>input/orders_{date}.csv</source>
        <translation>input/orders_{date}.csv</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>유형</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>정수</translation>
    </message>
    <message>
        <source>Decimal number</source>
        <translation>소수점 숫자</translation>
    </message>
    <message>
        <source>Approximate number</source>
        <translation>근삿값(부동 소수점)</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>날짜와 시각</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>예/아니요</translation>
    </message>
    <message>
        <source>Decimal places</source>
        <translation>소수 자릿수</translation>
    </message>
    <message>
        <source>Name in the input</source>
        <translation>입력에서의 이름</translation>
    </message>
    <message>
        <source>If it is absent</source>
        <translation>열이 없으면</translation>
    </message>
    <message>
        <source>Fail the step</source>
        <translation>단계 실패</translation>
    </message>
    <message>
        <source>Leave it empty</source>
        <translation>빈 값으로 둠</translation>
    </message>
    <message>
        <source>Ends with its cents</source>
        <translation>소수점 생략</translation>
    </message>
    <message>
        <source>Date format</source>
        <translation>날짜 형식</translation>
    </message>
    <message>
        <source>Day first: 15/03/2024</source>
        <translation>일이 먼저: 15/03/2024</translation>
    </message>
    <message>
        <source>Month first: 03/15/2024</source>
        <translation>월이 먼저: 03/15/2024</translation>
    </message>
    <message>
        <source>Day first: 15.03.2024</source>
        <translation>일이 먼저: 15.03.2024</translation>
    </message>
    <message>
        <source>Day first: 15-03-2024</source>
        <translation>일이 먼저: 15-03-2024</translation>
    </message>
    <message>
        <source>Day first: 15/03/24</source>
        <translation>일이 먼저: 15/03/24</translation>
    </message>
    <message>
        <source>Year first: 240315</source>
        <translation>연도가 먼저: 240315</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>통화</translation>
    </message>
    <message>
        <source>Must have a value</source>
        <translation>값 필수</translation>
    </message>
    <message>
        <source>Unless it is text</source>
        <translation>텍스트가 아니면 필수</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>최솟값</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>최댓값</translation>
    </message>
    <message>
        <source>Longest text</source>
        <translation>최대 길이</translation>
    </message>
    <message>
        <source>Allowed values</source>
        <translation>허용 값</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>패턴</translation>
    </message>
    <message>
        <source>Has a header</source>
        <translation>머리글 있음</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>구분자</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>파일을 보고 판단</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>쉼표</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>세미콜론</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>탭</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>세로줄</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>따옴표</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>이스케이프 문자</translation>
    </message>
    <message>
        <source>Lines above</source>
        <translation>위에서 무시할 줄</translation>
    </message>
    <message>
        <source>Lines below</source>
        <translation>아래에서 무시할 줄</translation>
    </message>
    <message>
        <source>Only lines that match</source>
        <translation>일치하는 줄만</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>인코딩</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>유니코드(UTF-8)</translation>
    </message>
    <message>
        <source>Korean (CP949, EUC-KR)</source>
        <translation>한국어(CP949, EUC-KR)</translation>
    </message>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>서유럽어(Windows-1252)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>중앙 유럽어(Windows-1250)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>키릴 문자(Windows-1251)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>그리스어(Windows-1253)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>튀르키예어(Windows-1254)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>일본어(Shift JIS)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB 18030)</source>
        <translation>중국어 간체(GB 18030)</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>중국어 번체(Big5)</translation>
    </message>
    <message>
        <source>Unicode (UTF-16)</source>
        <translation>유니코드(UTF-16)</translation>
    </message>
    <message>
        <source>Mainframe (EBCDIC 037)</source>
        <translation>메인프레임(EBCDIC 037)</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>소수점 기호</translation>
    </message>
    <message>
        <source>Point: 1,234.50</source>
        <translation>마침표: 1,234.50</translation>
    </message>
    <message>
        <source>Comma: 1.234,50</source>
        <translation>쉼표: 1.234,50</translation>
    </message>
    <message>
        <source>A day with no file</source>
        <translation>파일이 없는 날</translation>
    </message>
    <message>
        <source>Is a problem</source>
        <translation>문제로 봄</translation>
    </message>
    <message>
        <source>Is fine</source>
        <translation>괜찮음</translation>
    </message>
    <message>
        <source>Of several files, read</source>
        <translation>파일이 여러 개이면</translation>
    </message>
    <message>
        <source>All</source>
        <translation>모두 읽음</translation>
    </message>
    <message>
        <source>The last</source>
        <translation>마지막 것만 읽음</translation>
    </message>
    <message>
        <source>Archive in</source>
        <translation>보관 폴더</translation>
    </message>
    <message>
        <source>Fewest records</source>
        <translation>최소 레코드 수</translation>
    </message>
    <message>
        <source>Control totals</source>
        <translation>대조 합계</translation>
    </message>
    <message>
        <source>First line</source>
        <translation>첫 줄</translation>
    </message>
    <message>
        <source>Last line</source>
        <translation>마지막 줄</translation>
    </message>
    <message>
        <source>Column to add up</source>
        <translation>합산할 열</translation>
    </message>
    <message>
        <source>Count has these lines</source>
        <translation>건수에 이 줄들 포함</translation>
    </message>
    <message>
        <source>Fixed-width file</source>
        <translation>고정 폭 파일</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>폭</translation>
    </message>
    <message>
        <source>Widths count</source>
        <translation>폭의 단위</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>바이트</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>글자</translation>
    </message>
    <message>
        <source>A short line</source>
        <translation>짧은 줄</translation>
    </message>
    <message>
        <source>Is skipped</source>
        <translation>건너뜀</translation>
    </message>
    <message>
        <source>Is filled with spaces</source>
        <translation>공백으로 채움</translation>
    </message>
    <message>
        <source>JSON file</source>
        <translation>JSON 파일</translation>
    </message>
    <message>
        <source>Records are under</source>
        <translation>레코드 위치</translation>
    </message>
    <message>
        <source>XML file</source>
        <translation>XML 파일</translation>
    </message>
    <message>
        <source>Record element</source>
        <translation>레코드 요소</translation>
    </message>
    <message>
        <source>Database query</source>
        <translation>데이터베이스 쿼리</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>데이터베이스</translation>
    </message>
    <message>
        <source>shop.db</source>
        <translation>shop.db</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>쿼리</translation>
    </message>
    <message>
        <source>select * from orders where day = :date</source>
        <translation>select * from orders where day = :date</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>비밀번호</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>제한 시간</translation>
    </message>
    <message>
        <source>List of texts</source>
        <translation>텍스트 목록</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>Demo web site</source>
        <translation>데모 웹 사이트</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>페이지</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>필터</translation>
    </message>
    <message>
        <source>Keep records where</source>
        <translation>남길 조건</translation>
    </message>
    <message>
        <source>Remove duplicates</source>
        <translation>중복 제거</translation>
    </message>
    <message>
        <source>Key columns</source>
        <translation>키 열</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>검증</translation>
    </message>
    <message>
        <source>Must be true</source>
        <translation>만족할 조건</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>Work out columns</source>
        <translation>열 계산</translation>
    </message>
    <message>
        <source>Columns to work out</source>
        <translation>계산할 열</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>조회</translation>
    </message>
    <message>
        <source>Look up in</source>
        <translation>조회 대상</translation>
    </message>
    <message>
        <source>Without a match</source>
        <translation>일치하는 것이 없으면</translation>
    </message>
    <message>
        <source>Skip the record</source>
        <translation>레코드를 건너뜀</translation>
    </message>
    <message>
        <source>Leave the columns empty</source>
        <translation>열을 비워 둠</translation>
    </message>
    <message>
        <source>Call a web service</source>
        <translation>웹 서비스 호출</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>주소</translation>
    </message>
    <message>
        <source>https://example.com/orders/{id}</source>
        <translation>https://example.com/orders/{id}</translation>
    </message>
    <message>
        <source>Or from the column</source>
        <translation>또는 주소가 든 열</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>메서드</translation>
    </message>
    <message>
        <source>GET</source>
        <translation>GET</translation>
    </message>
    <message>
        <source>HEAD</source>
        <translation>HEAD</translation>
    </message>
    <message>
        <source>POST</source>
        <translation>POST</translation>
    </message>
    <message>
        <source>PUT</source>
        <translation>PUT</translation>
    </message>
    <message>
        <source>PATCH</source>
        <translation>PATCH</translation>
    </message>
    <message>
        <source>DELETE</source>
        <translation>DELETE</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>헤더</translation>
    </message>
    <message>
        <source>Accept = application/json</source>
        <translation>Accept = application/json</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>본문</translation>
    </message>
    <message>
        <source>output/{job}_{date}.csv</source>
        <translation>output/{job}_{date}.csv</translation>
    </message>
    <message>
        <source>For a spreadsheet</source>
        <translation>스프레드시트용</translation>
    </message>
    <message>
        <source>Line ends</source>
        <translation>줄 끝</translation>
    </message>
    <message>
        <source>LF (Linux, macOS)</source>
        <translation>LF(Linux, macOS)</translation>
    </message>
    <message>
        <source>CRLF (Windows)</source>
        <translation>CRLF(Windows)</translation>
    </message>
    <message>
        <source>CR</source>
        <translation>CR</translation>
    </message>
    <message>
        <source>Only records where</source>
        <translation>쓸 레코드의 조건</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>값</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>모든 열</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>그룹 기준</translation>
    </message>
    <message>
        <source>output/{job}_{date}.dat</source>
        <translation>output/{job}_{date}.dat</translation>
    </message>
    <message>
        <source>Widths</source>
        <translation>폭</translation>
    </message>
    <message>
        <source>output/{job}_{date}.json</source>
        <translation>output/{job}_{date}.json</translation>
    </message>
    <message>
        <source>JSON Lines file</source>
        <translation>JSON Lines 파일</translation>
    </message>
    <message>
        <source>output/{job}_{date}.jsonl</source>
        <translation>output/{job}_{date}.jsonl</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 통합 문서</translation>
    </message>
    <message>
        <source>output/{job}_{date}.xlsx</source>
        <translation>output/{job}_{date}.xlsx</translation>
    </message>
    <message>
        <source>Name=value file</source>
        <translation>이름=값 파일</translation>
    </message>
    <message>
        <source>output/{job}_{date}.txt</source>
        <translation>output/{job}_{date}.txt</translation>
    </message>
    <message>
        <source>Database table</source>
        <translation>데이터베이스 테이블</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>테이블</translation>
    </message>
    <message>
        <source>A run replaces</source>
        <translation>실행이 교체하는 행</translation>
    </message>
    <message>
        <source>Its own rows of that date</source>
        <translation>이 작업의 그 날짜 행</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>모든 행</translation>
    </message>
    <message>
        <source>Rows with the same key</source>
        <translation>키가 같은 행</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Run’s log</source>
        <translation>실행 로그</translation>
    </message>
    <message>
        <source>Run SQL</source>
        <translation>SQL 실행</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Run a program</source>
        <translation>프로그램 실행</translation>
    </message>
    <message>
        <source>Program and arguments</source>
        <translation>프로그램과 인수</translation>
    </message>
    <message>
        <source>Copy a file</source>
        <translation>파일 복사</translation>
    </message>
    <message>
        <source>From</source>
        <translation>원본</translation>
    </message>
    <message>
        <source>To</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>Move a file</source>
        <translation>파일 이동</translation>
    </message>
    <message>
        <source>Delete files</source>
        <translation>파일 삭제</translation>
    </message>
    <message>
        <source>Older than</source>
        <translation>경과 기간</translation>
    </message>
    <message>
        <source>Wait for a file</source>
        <translation>파일 기다리기</translation>
    </message>
    <message>
        <source>Log a line</source>
        <translation>로그 남기기</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>설명</translation>
    </message>
    <message>
        <source>May run a date again</source>
        <translation>같은 날짜 반복 실행</translation>
    </message>
    <message>
        <source>Waits for jobs</source>
        <translation>선행 작업</translation>
    </message>
    <message>
        <source>Params</source>
        <translation>매개변수</translation>
    </message>
    <message>
        <source>vat = 1.1</source>
        <translation>vat = 1.1</translation>
    </message>
    <message>
        <source>Known as</source>
        <translation>식별 이름</translation>
    </message>
    <message>
        <source>Memory for keys (MB)</source>
        <translation>키용 메모리(MB)</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>일정</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>When its file arrives</source>
        <translation>파일이 도착하면</translation>
    </message>
    <message>
        <source>For the date of</source>
        <translation>대상 날짜</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>오늘</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>어제</translation>
    </message>
    <message>
        <source>Previous business day</source>
        <translation>직전 영업일</translation>
    </message>
    <message>
        <source>Late after</source>
        <translation>기한</translation>
    </message>
    <message>
        <source>A time such as 19:00</source>
        <translation>19:00 같은 시각</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>시간대</translation>
    </message>
    <message>
        <source>File is whole after</source>
        <translation>파일 안정 대기</translation>
    </message>
    <message>
        <source>Days to catch up</source>
        <translation>밀린 실행 처리 일수</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>달력</translation>
    </message>
    <message>
        <source>Business days</source>
        <translation>영업일</translation>
    </message>
    <message>
        <source>Holidays</source>
        <translation>공휴일</translation>
    </message>
    <message>
        <source>A date on each line, or a file such as holidays.txt</source>
        <translation>한 줄에 날짜 하나씩, 또는 holidays.txt 같은 파일</translation>
    </message>
    <message>
        <source>Expected since</source>
        <translation>시작일</translation>
    </message>
    <message>
        <source>Its first run or file</source>
        <translation>첫 실행이나 첫 파일</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>읽기</translation>
    </message>
    <message>
        <source>Processors</source>
        <translation>처리</translation>
    </message>
    <message>
        <source>Writers</source>
        <translation>쓰기</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>태스크</translation>
    </message>
    <message>
        <source>Chunk size</source>
        <translation>청크 크기</translation>
    </message>
    <message>
        <source>Skip limit</source>
        <translation>건너뜀 한도</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>재시도</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>시도 횟수</translation>
    </message>
    <message>
        <source>First wait</source>
        <translation>첫 대기 시간</translation>
    </message>
    <message>
        <source>Waits grow by</source>
        <translation>대기 시간 배율</translation>
    </message>
    <message>
        <source>After the last</source>
        <translation>모두 실패하면</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>커밋</translation>
    </message>
    <message>
        <source>The whole step at once</source>
        <translation>단계 전체를 한 번에</translation>
    </message>
    <message>
        <source>Each chunk</source>
        <translation>청크마다</translation>
    </message>
    <message>
        <source>Always runs</source>
        <translation>항상 실행</translation>
    </message>
    <message>
        <source>Hooks</source>
        <translation>훅</translation>
    </message>
    <message>
        <source>When</source>
        <translation>시점</translation>
    </message>
    <message>
        <source>Before chunk</source>
        <translation>청크 전</translation>
    </message>
    <message>
        <source>After chunk</source>
        <translation>청크 후</translation>
    </message>
    <message>
        <source>Chunk error</source>
        <translation>청크 오류</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>건너뜀</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>재시도</translation>
    </message>
    <message>
        <source>Before job</source>
        <translation>작업 전</translation>
    </message>
    <message>
        <source>After job</source>
        <translation>작업 후</translation>
    </message>
    <message>
        <source>Before step</source>
        <translation>단계 전</translation>
    </message>
    <message>
        <source>After step</source>
        <translation>단계 후</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Done with skips</source>
        <translation>완료(건너뜀 있음)</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>파일 없음</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>변경됨</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>지연</translation>
    </message>
    <message>
        <source>Mail it to</source>
        <translation>받는 메일 주소</translation>
    </message>
    <message>
        <source>ops@example.com</source>
        <translation>ops@example.com</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>웹훅</translation>
    </message>
    <message>
        <source>https://…</source>
        <translation>https://…</translation>
    </message>
    <message>
        <source>Webhook is for</source>
        <translation>웹훅 대상</translation>
    </message>
    <message>
        <source>Any program (JSON)</source>
        <translation>일반 프로그램(JSON)</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>Slack</translation>
    </message>
    <message>
        <source>Microsoft Teams</source>
        <translation>Microsoft Teams</translation>
    </message>
    <message>
        <source>Log this line</source>
        <translation>로그에 남길 내용</translation>
    </message>
    <message>
        <source>Run this program</source>
        <translation>실행할 프로그램</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>알림</translation>
    </message>
    <message>
        <source>Send when</source>
        <translation>보낼 상태</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>메일</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>서버</translation>
    </message>
    <message>
        <source>smtp.example.com</source>
        <translation>smtp.example.com</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>보안</translation>
    </message>
    <message>
        <source>STARTTLS</source>
        <translation>STARTTLS</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>포트</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>기본값</translation>
    </message>
    <message>
        <source>User</source>
        <translation>사용자</translation>
    </message>
    <message>
        <source>batchdesk@example.com</source>
        <translation>batchdesk@example.com</translation>
    </message>
    <message>
        <source>Certificate file</source>
        <translation>인증서 파일</translation>
    </message>
    <message>
        <source>Only for an authority of your own</source>
        <translation>자체 인증 기관을 쓸 때만</translation>
    </message>
    <message>
        <source>Retention</source>
        <translation>보관 기간</translation>
    </message>
    <message>
        <source>Days to keep logs</source>
        <translation>로그 보관 일수</translation>
    </message>
    <message>
        <source>For ever</source>
        <translation>영구 보관</translation>
    </message>
    <message>
        <source>Days to keep skipped text</source>
        <translation>건너뛴 내용 보관 일수</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>Follow the system</source>
        <translation>시스템 설정 따르기</translation>
    </message>
</context>
<context>
    <name>LineField</name>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Reads a file of separated values.</source>
        <translation>구분자로 값을 나눈 파일을 읽습니다.</translation>
    </message>
    <message>
        <source>In its name, {date} stands for the business date, as 20240315, and `*` for anything.</source>
        <translation>이름에서 {date}는 20240315 같은 업무일을, `*`는 임의의 문자를 뜻합니다.</translation>
    </message>
    <message>
        <source>The columns to read. Without it, every column of the header is text.</source>
        <translation>읽을 열입니다. 지정하지 않으면 머리글의 모든 열을 텍스트로 읽습니다.</translation>
    </message>
    <message>
        <source>What the header and the rest of the job call it.</source>
        <translation>머리글과 작업의 나머지 부분에서 쓰는 이름입니다.</translation>
    </message>
    <message>
        <source>What its values are.</source>
        <translation>값의 종류입니다.</translation>
    </message>
    <message>
        <source>A decimal&apos;s places.</source>
        <translation>소수점 아래 자릿수입니다.</translation>
    </message>
    <message>
        <source>Its name in the input, or the names that it may have there. In JSON and XML, dots lead into nested values.</source>
        <translation>입력에서 쓰이는 이름이며 여러 개를 적을 수 있습니다. JSON과 XML에서는 마침표로 안쪽 값을 가리킵니다.</translation>
    </message>
    <message>
        <source>Whether an input that lacks the column fails the step, or gives nulls.</source>
        <translation>입력에 이 열이 없을 때 단계를 실패로 할지, 빈 값으로 둘지 정합니다.</translation>
    </message>
    <message>
        <source>Whether its last `scale` digits are the fraction, so that 0001050 is 10.50.</source>
        <translation>마지막 `scale` 자리를 소수 부분으로 볼지 정합니다. 그러면 0001050은 10.50입니다.</translation>
    </message>
    <message>
        <source>How a date is written, such as &quot;dd/MM/yyyy&quot;. Without it, any usual spelling that means one date.</source>
        <translation>&quot;dd/MM/yyyy&quot; 같은 날짜 표기입니다. 지정하지 않으면 뜻이 하나뿐인 일반적인 표기를 모두 읽습니다.</translation>
    </message>
    <message>
        <source>The only sign or code that a number may have. Without it, the first that is seen.</source>
        <translation>숫자에 붙을 수 있는 유일한 통화 기호나 코드입니다. 지정하지 않으면 처음 나온 것을 씁니다.</translation>
    </message>
    <message>
        <source>Whether an empty cell skips the record. By default it does, except in a text column.</source>
        <translation>빈 칸이 있는 레코드를 건너뛸지 정합니다. 기본적으로 텍스트 열이 아니면 건너뜁니다.</translation>
    </message>
    <message>
        <source>A smaller value skips the record.</source>
        <translation>값이 이보다 작으면 레코드를 건너뜁니다.</translation>
    </message>
    <message>
        <source>A larger value skips the record.</source>
        <translation>값이 이보다 크면 레코드를 건너뜁니다.</translation>
    </message>
    <message>
        <source>More characters skip the record.</source>
        <translation>글자 수가 이보다 많으면 레코드를 건너뜁니다.</translation>
    </message>
    <message>
        <source>Any other value skips the record.</source>
        <translation>이 밖의 값이면 레코드를 건너뜁니다.</translation>
    </message>
    <message>
        <source>A regular expression that the whole value must match.</source>
        <translation>값 전체가 일치해야 하는 정규식입니다.</translation>
    </message>
    <message>
        <source>Whether a line names the columns.</source>
        <translation>열 이름이 적힌 줄이 있는지 정합니다.</translation>
    </message>
    <message>
        <source>The sign between fields. Without it, the one of comma, semicolon, tab (&quot;\t&quot;) and bar that fits.</source>
        <translation>필드 사이의 기호입니다. 지정하지 않으면 쉼표, 세미콜론, 탭(&quot;\t&quot;), 세로줄 중 맞는 것을 씁니다.</translation>
    </message>
    <message>
        <source>What encloses a field.</source>
        <translation>필드를 감싸는 기호입니다.</translation>
    </message>
    <message>
        <source>A sign, such as &apos;\&apos;, that makes a quote, a delimiter or itself plain text.</source>
        <translation>&apos;\&apos;처럼 따옴표, 구분자, 자기 자신을 일반 글자로 만드는 기호입니다.</translation>
    </message>
    <message>
        <source>Lines to pass over at the top, blank ones included.</source>
        <translation>맨 위에서 무시할 줄 수이며 빈 줄도 셉니다.</translation>
    </message>
    <message>
        <source>Lines to pass over at the bottom, blank ones aside. 0 says that a last line labelled as a total is a record.</source>
        <translation>맨 아래에서 무시할 줄 수이며 빈 줄은 세지 않습니다. 0이면 합계라고 적힌 마지막 줄도 레코드로 봅니다.</translation>
    </message>
    <message>
        <source>A regular expression that is found in every data line. Other lines are filtered.</source>
        <translation>모든 데이터 줄에 들어 있는 정규식입니다. 그 밖의 줄은 걸러집니다.</translation>
    </message>
    <message>
        <source>How its letters are stored, unless the file itself says. Change it if they look wrong.</source>
        <translation>파일 자체에 표시가 없을 때 쓰는 문자 저장 방식입니다. 글자가 깨져 보이면 바꾸세요.</translation>
    </message>
    <message>
        <source>Without it, what the file&apos;s values show.</source>
        <translation>지정하지 않으면 파일의 값을 보고 판단합니다.</translation>
    </message>
    <message>
        <source>Whether a day without its file is an error, or is not expected. In a later step the run ends there either way.</source>
        <translation>파일이 없는 날을 오류로 볼지, 대상이 아닌 날로 볼지 정합니다. 뒤쪽 단계라면 어느 경우든 실행이 거기서 끝납니다.</translation>
    </message>
    <message>
        <source>Of the files that `*` matches, whether all are read in name order, or only the last.</source>
        <translation>`*`에 맞는 파일을 이름순으로 모두 읽을지, 마지막 것만 읽을지 정합니다.</translation>
    </message>
    <message>
        <source>A folder that the input moves to once the date is processed. Reruns read it from there.</source>
        <translation>날짜를 처리한 뒤 입력 파일을 옮겨 둘 폴더입니다. 재실행할 때는 거기서 읽습니다.</translation>
    </message>
    <message>
        <source>Fewer records fail the step. 0 says that an XML document may have other content and no records.</source>
        <translation>레코드가 이보다 적으면 단계가 실패합니다. 0이면 다른 내용만 있고 레코드가 없는 XML 문서도 허용합니다.</translation>
    </message>
    <message>
        <source>The file&apos;s first and last line, which say what it should hold.</source>
        <translation>파일에 무엇이 들어 있어야 하는지 적힌 첫 줄과 마지막 줄입니다.</translation>
    </message>
    <message>
        <source>A regular expression for the first line. Its groups named date, count and total are checked.</source>
        <translation>첫 줄의 정규식입니다. 이름이 date, count, total인 그룹을 대조합니다.</translation>
    </message>
    <message>
        <source>The same for the last line.</source>
        <translation>마지막 줄의 정규식이며 방식은 같습니다.</translation>
    </message>
    <message>
        <source>The column that total is the sum of.</source>
        <translation>합계가 total과 같아야 하는 열입니다.</translation>
    </message>
    <message>
        <source>Whether count takes in the header and the trailer.</source>
        <translation>count에 첫 줄과 마지막 줄이 포함되는지 정합니다.</translation>
    </message>
    <message>
        <source>How date is written, as a column&apos;s `format` says.</source>
        <translation>date의 표기이며, 열의 `format` 설정과 같은 방식으로 적습니다.</translation>
    </message>
    <message>
        <source>Reads a file in which each field has a fixed width.</source>
        <translation>필드마다 폭이 정해진 파일을 읽습니다.</translation>
    </message>
    <message>
        <source>Every field of a line, in order, each with its `width`.</source>
        <translation>한 줄의 모든 필드를 순서대로, 각각의 `width` 값과 함께 적습니다.</translation>
    </message>
    <message>
        <source>In a `fixed` reader: how wide it is.</source>
        <translation>`fixed` 읽기에서 이 열의 폭입니다.</translation>
    </message>
    <message>
        <source>Whether widths count the bytes of `encoding`, or characters.</source>
        <translation>폭을 `encoding` 기준의 바이트로 셀지, 글자로 셀지 정합니다.</translation>
    </message>
    <message>
        <source>Whether a line that is too short is skipped, or has only lost the spaces at its end.</source>
        <translation>너무 짧은 줄을 건너뛸지, 끝의 공백만 빠진 것으로 볼지 정합니다.</translation>
    </message>
    <message>
        <source>Reads an array of objects, or JSON Lines.</source>
        <translation>객체 배열이나 JSON Lines를 읽습니다.</translation>
    </message>
    <message>
        <source>The keys to read. Without it, all that the first records have, as text.</source>
        <translation>읽을 키입니다. 지정하지 않으면 처음 레코드들에 있는 키를 모두 텍스트로 읽습니다.</translation>
    </message>
    <message>
        <source>The keys that lead to the array, with dots between them: &quot;data.orders&quot;.</source>
        <translation>배열에 이르는 키를 마침표로 이어 적습니다: &quot;data.orders&quot;.</translation>
    </message>
    <message>
        <source>Reads the elements of one name from an XML document.</source>
        <translation>XML 문서에서 이름이 같은 요소들을 읽습니다.</translation>
    </message>
    <message>
        <source>The child elements and attributes to read. Without it, all that the first records have, as text.</source>
        <translation>읽을 하위 요소와 속성입니다. 지정하지 않으면 처음 레코드들에 있는 것을 모두 텍스트로 읽습니다.</translation>
    </message>
    <message>
        <source>The name of the element that is one record.</source>
        <translation>레코드 하나에 해당하는 요소의 이름입니다.</translation>
    </message>
    <message>
        <source>Reads the rows of a query from SQLite or PostgreSQL, some at a time.</source>
        <translation>SQLite나 PostgreSQL에서 쿼리 결과를 조금씩 읽습니다.</translation>
    </message>
    <message>
        <source>A SQLite file, or a URL such as &quot;postgresql://user@host/shop&quot;.</source>
        <translation>SQLite 파일, 또는 &quot;postgresql://user@host/shop&quot; 같은 URL입니다.</translation>
    </message>
    <message>
        <source>One statement that only reads. :date, :job, :run_id and :PARAM are bound.</source>
        <translation>읽기만 하는 문장 하나입니다. :date, :job, :run_id, :PARAM에 값이 바인딩됩니다.</translation>
    </message>
    <message>
        <source>The columns to read. Without it, all of the query&apos;s, with the database&apos;s types.</source>
        <translation>읽을 열입니다. 지정하지 않으면 쿼리의 모든 열을 데이터베이스의 유형대로 읽습니다.</translation>
    </message>
    <message>
        <source>For PostgreSQL. The window keeps it in the keychain, and only {secret:NAME} in the job file.</source>
        <translation>PostgreSQL용입니다. 창에서 입력하면 키체인에 보관하고, 작업 파일에는 {secret:NAME}만 적습니다.</translation>
    </message>
    <message>
        <source>For one statement. An attempt waits at most this long, and at most 30s, for a lock.</source>
        <translation>문장 하나의 제한 시간입니다. 한 번 시도할 때 잠금은 이 시간까지, 길어도 30초만 기다립니다.</translation>
    </message>
    <message>
        <source>Reads texts that the job itself lists, as the column `item`.</source>
        <translation>작업에 직접 적은 텍스트를 `item` 열로 읽습니다.</translation>
    </message>
    <message>
        <source>The texts, exactly as they are written.</source>
        <translation>적은 그대로 읽을 텍스트입니다.</translation>
    </message>
    <message>
        <source>For trying out `http`: serves pages on 127.0.0.1 while the step runs, and reads their addresses as the column `item`.</source>
        <translation>`http` 시험용입니다. 단계가 실행되는 동안 127.0.0.1에서 페이지를 제공하고, 그 주소를 `item` 열로 읽습니다.</translation>
    </message>
    <message>
        <source>Their paths. One named busy answers 503 the first time, and one named closed answers 404.</source>
        <translation>페이지의 경로입니다. 이름이 busy이면 처음에 503으로, closed이면 404로 응답합니다.</translation>
    </message>
    <message>
        <source>Keeps the records for which a condition is true, and filters the others.</source>
        <translation>조건이 참인 레코드만 남기고 나머지는 걸러 냅니다.</translation>
    </message>
    <message>
        <source>The condition, such as &quot;status &lt;&gt; &apos;CANCELLED&apos;&quot;.</source>
        <translation>&quot;status &lt;&gt; &apos;CANCELLED&apos;&quot; 같은 조건입니다.</translation>
    </message>
    <message>
        <source>Keeps the first record with each key, and filters the later ones. A record whose key is wholly empty repeats nothing, and is kept.</source>
        <translation>키마다 첫 레코드만 남기고 뒤의 것은 걸러 냅니다. 키가 완전히 빈 레코드는 중복으로 보지 않고 남깁니다.</translation>
    </message>
    <message>
        <source>The columns that make records the same.</source>
        <translation>같은 레코드인지 판단하는 열입니다.</translation>
    </message>
    <message>
        <source>Skips the records for which a condition is false or null.</source>
        <translation>조건이 거짓이거나 null인 레코드를 건너뜁니다.</translation>
    </message>
    <message>
        <source>The condition, such as &quot;amount &gt; 0&quot;.</source>
        <translation>&quot;amount &gt; 0&quot; 같은 조건입니다.</translation>
    </message>
    <message>
        <source>The reason to give. Without it, the condition is quoted.</source>
        <translation>표시할 사유입니다. 지정하지 않으면 조건을 그대로 보여 줍니다.</translation>
    </message>
    <message>
        <source>Works out columns. A known name is replaced, and a new one is added at the end.</source>
        <translation>열을 계산합니다. 이미 있는 이름이면 바꾸고, 새 이름이면 끝에 추가합니다.</translation>
    </message>
    <message>
        <source>Items such as &quot;upper(name) as name&quot;. Each sees the results of those before it.</source>
        <translation>&quot;upper(name) as name&quot; 같은 항목입니다. 앞 항목의 결과를 뒤에서 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Finds each record&apos;s key in a second input, which is held in memory, and adds that input&apos;s other columns. A bad line or a repeated key in it fails the step.</source>
        <translation>메모리에 올린 두 번째 입력에서 각 레코드의 키를 찾아 그 입력의 나머지 열을 붙입니다. 그 입력에 잘못된 줄이나 중복된 키가 있으면 단계가 실패합니다.</translation>
    </message>
    <message>
        <source>The file or query that has the other columns.</source>
        <translation>나머지 열이 들어 있는 파일이나 쿼리입니다.</translation>
    </message>
    <message>
        <source>Columns that both have, with the same types.</source>
        <translation>양쪽에 같은 유형으로 있는 열입니다.</translation>
    </message>
    <message>
        <source>Whether a record without a match is skipped or gets empty values.</source>
        <translation>일치하는 것이 없는 레코드를 건너뛸지, 빈 값을 넣을지 정합니다.</translation>
    </message>
    <message>
        <source>Sends a request for each record, one at a time, and adds the columns `status` and `body`. If those names are taken, they are `http_status` and `http_body`, then `http_status_2` and so on.</source>
        <translation>레코드마다 요청을 하나씩 차례로 보내고 `status`, `body` 열을 추가합니다. 그 이름이 이미 있으면 `http_status`, `http_body`, 그다음은 `http_status_2` 순으로 붙입니다.</translation>
    </message>
    <message>
        <source>The address, in which {COLUMN} stands for the record&apos;s value.</source>
        <translation>주소이며, {COLUMN} 자리에 레코드의 값이 들어갑니다.</translation>
    </message>
    <message>
        <source>In place of `url`: the column that holds the whole address.</source>
        <translation>`url` 대신 쓰는, 주소 전체가 든 열입니다.</translation>
    </message>
    <message>
        <source>What to ask for.</source>
        <translation>요청의 종류입니다.</translation>
    </message>
    <message>
        <source>Names and values, such as Authorization with Bearer {secret:shop}.</source>
        <translation>이름과 값입니다. 예: Authorization에 Bearer {secret:shop}.</translation>
    </message>
    <message>
        <source>What to send. Values are escaped as JSON, XML or a form, by the `Content-Type` header or else by its look.</source>
        <translation>보낼 내용입니다. 값은 `Content-Type` 헤더나 본문의 모양에 따라 JSON, XML, 폼 형식으로 이스케이프합니다.</translation>
    </message>
    <message>
        <source>For the whole of one attempt.</source>
        <translation>한 번의 시도 전체에 대한 제한 시간입니다.</translation>
    </message>
    <message>
        <source>Writes a file of separated values.</source>
        <translation>구분자로 값을 나눈 파일을 씁니다.</translation>
    </message>
    <message>
        <source>In its name, {date} stands for the business date and {job} for the job&apos;s name.</source>
        <translation>이름에서 {date}는 업무일을, {job}은 작업 이름을 뜻합니다.</translation>
    </message>
    <message>
        <source>What separates fields.</source>
        <translation>필드 사이의 기호입니다.</translation>
    </message>
    <message>
        <source>Whether the first line names the columns.</source>
        <translation>첫 줄에 열 이름을 쓸지 정합니다.</translation>
    </message>
    <message>
        <source>For opening in Excel: a byte-order mark, and an apostrophe before text that looks like a formula.</source>
        <translation>Excel에서 열기 위한 설정입니다. BOM을 넣고, 수식처럼 보이는 텍스트 앞에 작은따옴표를 붙입니다.</translation>
    </message>
    <message>
        <source>How its letters are stored. A record with a character that it lacks is skipped.</source>
        <translation>문자 저장 방식입니다. 이 인코딩에 없는 글자가 든 레코드는 건너뜁니다.</translation>
    </message>
    <message>
        <source>LF, CRLF or CR, which may also be written &quot;\n&quot;, &quot;\r\n&quot; and &quot;\r&quot;.</source>
        <translation>LF, CRLF, CR 중 하나이며 &quot;\n&quot;, &quot;\r\n&quot;, &quot;\r&quot;로 적어도 됩니다.</translation>
    </message>
    <message>
        <source>A condition, such as `amount &gt; 0`. Other records are not written.</source>
        <translation>`amount &gt; 0` 같은 조건입니다. 맞지 않는 레코드는 쓰지 않습니다.</translation>
    </message>
    <message>
        <source>Columns, `*` for all, or expressions such as `sum(amount) as total`. Without it, all columns, or those of `group_by`.</source>
        <translation>열, 전체를 뜻하는 `*`, 또는 `sum(amount) as total` 같은 식입니다. 지정하지 않으면 모든 열이나 `group_by`의 열을 씁니다.</translation>
    </message>
    <message>
        <source>Write one row for each combination of these columns, selected names or expressions.</source>
        <translation>이 열, 선택한 이름, 식의 조합마다 한 행씩 씁니다.</translation>
    </message>
    <message>
        <source>Writes a file in which each field has a fixed width, with numbers to the right and all else to the left.</source>
        <translation>필드마다 폭이 정해진 파일을 씁니다. 숫자는 오른쪽, 나머지는 왼쪽에 맞춥니다.</translation>
    </message>
    <message>
        <source>One for each column. A record with a wider value is skipped.</source>
        <translation>열마다 하나씩 적습니다. 값이 폭을 넘는 레코드는 건너뜁니다.</translation>
    </message>
    <message>
        <source>Writes an array of objects, one to a line, in UTF-8.</source>
        <translation>객체 배열을 한 줄에 하나씩 UTF-8로 씁니다.</translation>
    </message>
    <message>
        <source>Writes JSON Lines: an object on each line, in UTF-8.</source>
        <translation>한 줄에 객체 하나씩인 JSON Lines를 UTF-8로 씁니다.</translation>
    </message>
    <message>
        <source>Writes an Excel workbook of one sheet, with typed cells and up to 1,048,575 rows.</source>
        <translation>시트가 하나인 Excel 통합 문서를 씁니다. 셀의 유형을 유지하며 최대 1,048,575행입니다.</translation>
    </message>
    <message>
        <source>Writes one name=value line for each selected value.</source>
        <translation>선택한 값마다 이름=값 형식으로 한 줄씩 씁니다.</translation>
    </message>
    <message>
        <source>Writes rows into a table of SQLite or PostgreSQL. A step can have one.</source>
        <translation>SQLite나 PostgreSQL의 테이블에 행을 씁니다. 한 단계에 하나만 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>NAME or SCHEMA.NAME. It is made if it is absent.</source>
        <translation>NAME 또는 SCHEMA.NAME입니다. 없으면 새로 만듭니다.</translation>
    </message>
    <message>
        <source>Which rows give way: those of this job and date, all, those with the same `key`, or none, which needs a `repeatable` job.</source>
        <translation>어떤 행을 교체할지 정합니다. 이 작업의 그 날짜 행, 모든 행, `key` 값이 같은 행, 또는 없음이며, 없음은 `repeatable` 작업에서만 됩니다.</translation>
    </message>
    <message>
        <source>For `upsert`: columns that the table has a unique index on.</source>
        <translation>`upsert`에 쓰는, 테이블에 고유 인덱스가 있는 열입니다.</translation>
    </message>
    <message>
        <source>Writes a line for each record in the run&apos;s log: name=value pairs, or the value if there is only one.</source>
        <translation>레코드마다 실행 로그에 한 줄씩 씁니다. 이름=값 쌍으로 쓰고, 값이 하나면 값만 씁니다.</translation>
    </message>
    <message>
        <source>Runs statements in one transaction, which takes effect once however the run ends. With a BEGIN, COMMIT, VACUUM, ATTACH, PRAGMA or CONCURRENTLY among them they run as they are, without that promise.</source>
        <translation>문장들을 한 트랜잭션으로 실행하며, 실행이 어떻게 끝나든 한 번만 반영됩니다. BEGIN, COMMIT, VACUUM, ATTACH, PRAGMA, CONCURRENTLY가 들어 있으면 이 보장 없이 그대로 실행합니다.</translation>
    </message>
    <message>
        <source>The statements. :date, :job, :run_id and :PARAM are bound.</source>
        <translation>실행할 문장입니다. :date, :job, :run_id, :PARAM에 값이 바인딩됩니다.</translation>
    </message>
    <message>
        <source>Runs a program in the workspace and logs its output. Any exit code but 0 fails the step, and it is not retried.</source>
        <translation>작업 공간에서 프로그램을 실행하고 출력을 로그에 남깁니다. 종료 코드가 0이 아니면 단계가 실패하며 재시도하지 않습니다.</translation>
    </message>
    <message>
        <source>The program and its arguments, an item each. No shell reads them.</source>
        <translation>프로그램과 인수를 한 항목에 하나씩 적습니다. 셸을 거치지 않습니다.</translation>
    </message>
    <message>
        <source>After this, it is ended with all that it started.</source>
        <translation>이 시간이 지나면 프로그램과 그것이 시작한 것을 모두 종료합니다.</translation>
    </message>
    <message>
        <source>Sends one request. An answer other than success fails the step.</source>
        <translation>요청을 하나 보냅니다. 성공 응답이 아니면 단계가 실패합니다.</translation>
    </message>
    <message>
        <source>The address.</source>
        <translation>요청할 주소입니다.</translation>
    </message>
    <message>
        <source>Copies a file. The copy appears whole, in place of an earlier one.</source>
        <translation>파일을 복사합니다. 사본은 완성된 뒤에 이전 사본을 대신합니다.</translation>
    </message>
    <message>
        <source>The file.</source>
        <translation>대상이 되는 파일입니다.</translation>
    </message>
    <message>
        <source>Its new path, or a folder with a slash at the end.</source>
        <translation>새 경로, 또는 슬래시로 끝나는 폴더입니다.</translation>
    </message>
    <message>
        <source>Moves a file, never over another, and an input only once a completed step has read it. The date&apos;s reruns read it from its new place.</source>
        <translation>파일을 옮깁니다. 다른 파일을 덮어쓰지 않으며, 입력 파일은 완료된 단계가 읽은 뒤에만 옮깁니다. 그 날짜를 재실행하면 새 위치에서 읽습니다.</translation>
    </message>
    <message>
        <source>Deletes files, never folders, and an input only once a completed step has read it. A file that is not there is fine.</source>
        <translation>파일을 삭제합니다. 폴더는 지우지 않으며, 입력 파일은 완료된 단계가 읽은 뒤에만 지웁니다. 파일이 없어도 괜찮습니다.</translation>
    </message>
    <message>
        <source>The file, in whose name `*` stands for anything.</source>
        <translation>대상이 되는 파일이며, 이름의 `*`는 임의의 문자를 뜻합니다.</translation>
    </message>
    <message>
        <source>Only files that were last written, or moved there by a job, longer ago than this.</source>
        <translation>마지막으로 쓰거나 작업이 옮겨 놓은 지 이보다 오래된 파일만 지웁니다.</translation>
    </message>
    <message>
        <source>Waits until a file is there and has not changed for a second.</source>
        <translation>파일이 생기고 1초 동안 바뀌지 않을 때까지 기다립니다.</translation>
    </message>
    <message>
        <source>After this, the step fails.</source>
        <translation>이 시간이 지나면 단계가 실패합니다.</translation>
    </message>
    <message>
        <source>Writes a line in the run&apos;s log.</source>
        <translation>실행 로그에 한 줄을 씁니다.</translation>
    </message>
    <message>
        <source>The line.</source>
        <translation>남길 내용입니다.</translation>
    </message>
    <message>
        <source>Shown in the window.</source>
        <translation>창에 표시됩니다.</translation>
    </message>
    <message>
        <source>Whether a finished date may run again without force, as a new run.</source>
        <translation>끝난 날짜를 강제 실행 없이 새 실행으로 다시 돌릴 수 있는지 정합니다.</translation>
    </message>
    <message>
        <source>Jobs that must have processed the same date first.</source>
        <translation>같은 날짜를 먼저 처리해야 하는 작업입니다.</translation>
    </message>
    <message>
        <source>Names and their usual values, which `--param NAME=VALUE` overrules.</source>
        <translation>이름과 기본값이며 `--param NAME=VALUE` 옵션으로 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>The name that {job}, :job and the job&apos;s rows in databases go by. Renaming a job sets it to the old name, so that a rerun still replaces what was loaded before.</source>
        <translation>{job}, :job, 데이터베이스의 행에 쓰이는 이름입니다. 작업 이름을 바꾸면 옛 이름이 들어가므로, 재실행해도 전에 적재한 것을 교체합니다.</translation>
    </message>
    <message>
        <source>The most that the keys of a step&apos;s groups, `dedupe` and lookups may take together. Without it, half of the machine&apos;s memory.</source>
        <translation>한 단계의 그룹, `dedupe`, 조회의 키가 함께 쓸 수 있는 최대 메모리입니다. 지정하지 않으면 컴퓨터 메모리의 절반입니다.</translation>
    </message>
    <message>
        <source>When it runs by itself.</source>
        <translation>자동으로 실행되는 때입니다.</translation>
    </message>
    <message>
        <source>The times at which it starts by itself.</source>
        <translation>자동으로 시작하는 시각입니다.</translation>
    </message>
    <message>
        <source>Whether it runs when an input appears, for the date in the file&apos;s name.</source>
        <translation>입력 파일이 생기면 파일 이름의 날짜로 실행할지 정합니다.</translation>
    </message>
    <message>
        <source>The business date, seen from the day of the run.</source>
        <translation>실행하는 날을 기준으로 한 업무일입니다.</translation>
    </message>
    <message>
        <source>A date is late unless it is done when this time of day first comes after it is due.</source>
        <translation>예정된 뒤 처음 돌아오는 이 시각까지 완료되지 않은 날짜는 지연으로 봅니다.</translation>
    </message>
    <message>
        <source>Such as Asia/Seoul. Without it, the machine&apos;s.</source>
        <translation>예: Asia/Seoul. 지정하지 않으면 컴퓨터의 시간대를 씁니다.</translation>
    </message>
    <message>
        <source>A scheduled run starts only when its input has not changed for this long.</source>
        <translation>입력이 이 시간 동안 바뀌지 않아야 예정된 실행을 시작합니다.</translation>
    </message>
    <message>
        <source>How many days&apos; missed runs are made up for, after a time when no scheduler was running.</source>
        <translation>스케줄러가 꺼져 있던 동안 놓친 실행을 며칠치까지 처리할지 정합니다.</translation>
    </message>
    <message>
        <source>Which dates are expected.</source>
        <translation>처리 대상이 되는 날짜입니다.</translation>
    </message>
    <message>
        <source>The days of the week that are business days. Without it, all seven.</source>
        <translation>영업일인 요일입니다. 지정하지 않으면 7일 모두입니다.</translation>
    </message>
    <message>
        <source>Dates such as 2024-03-01, or the path of a text file that has a date on each line.</source>
        <translation>2024-03-01 같은 날짜, 또는 한 줄에 날짜가 하나씩 적힌 텍스트 파일의 경로입니다.</translation>
    </message>
    <message>
        <source>Nothing is expected before this date. Without it, the first date with a run or an input.</source>
        <translation>이 날짜 전은 처리 대상이 아닙니다. 지정하지 않으면 실행이나 입력이 있는 첫 날짜입니다.</translation>
    </message>
    <message>
        <source>Start each step with a line [[step]].</source>
        <translation>각 단계는 [[step]] 줄로 시작합니다.</translation>
    </message>
    <message>
        <source>It names the step in history and messages.</source>
        <translation>이력과 메시지에 표시되는 단계 이름입니다.</translation>
    </message>
    <message>
        <source>The reader: where the records come from.</source>
        <translation>레코드를 읽어 올 곳입니다.</translation>
    </message>
    <message>
        <source>Processors: what is done to them, in order.</source>
        <translation>레코드에 순서대로 적용할 처리입니다.</translation>
    </message>
    <message>
        <source>Writers: where they go.</source>
        <translation>레코드를 쓸 곳입니다.</translation>
    </message>
    <message>
        <source>In place of those three: what a step without records does.</source>
        <translation>읽기, 처리, 쓰기 대신, 레코드가 없는 단계가 하는 일입니다.</translation>
    </message>
    <message>
        <source>Records in a chunk, bad ones included. It never changes a result.</source>
        <translation>한 청크의 레코드 수이며 잘못된 레코드도 셉니다. 결과에는 영향이 없습니다.</translation>
    </message>
    <message>
        <source>How many records may be skipped, in reading, processing and writing together: 10 or &quot;2%&quot;. One more fails the step, at once for a count and at the end for a share. Without it, at most 1,000 and at most half of those read, or none if the reader has control totals.</source>
        <translation>읽기, 처리, 쓰기를 합쳐 건너뛸 수 있는 레코드 수이며 10이나 &quot;2%&quot;처럼 적습니다. 넘으면 단계가 실패하는데, 건수는 즉시, 비율은 끝에 판단합니다. 지정하지 않으면 1,000건 이하이면서 읽은 것의 절반 이하이고, 대조 합계가 있으면 0건입니다.</translation>
    </message>
    <message>
        <source>What to do about a passing fault.</source>
        <translation>일시적인 장애에 대처하는 방법입니다.</translation>
    </message>
    <message>
        <source>How often to try, the first time included.</source>
        <translation>첫 시도를 포함한 시도 횟수입니다.</translation>
    </message>
    <message>
        <source>The wait before the second attempt.</source>
        <translation>두 번째 시도 전에 기다리는 시간입니다.</translation>
    </message>
    <message>
        <source>What each further wait is multiplied by. None grows past an hour.</source>
        <translation>대기 시간에 매번 곱하는 수입니다. 한 시간을 넘지는 않습니다.</translation>
    </message>
    <message>
        <source>Whether a record whose request still fails ends the step or is skipped.</source>
        <translation>끝내 요청에 실패한 레코드가 있을 때 단계를 끝낼지, 그 레코드를 건너뛸지 정합니다.</translation>
    </message>
    <message>
        <source>Whether the database gets the whole step at once, or each chunk with a checkpoint.</source>
        <translation>데이터베이스에 단계 전체를 한 번에 반영할지, 청크마다 체크포인트와 함께 반영할지 정합니다.</translation>
    </message>
    <message>
        <source>Whether it runs even after a step that failed, was stopped or had no input.</source>
        <translation>앞 단계가 실패했거나 중지되었거나 입력이 없어도 실행할지 정합니다.</translation>
    </message>
    <message>
        <source>Hooks. Start each with a line [[on]].</source>
        <translation>훅입니다. 각각 [[on]] 줄로 시작합니다.</translation>
    </message>
    <message>
        <source>Events of chunks, skips and retries take only `log`. A date&apos;s state comes once each time that it changes.</source>
        <translation>청크, 건너뜀, 재시도 이벤트에는 `log`만 쓸 수 있습니다. 날짜의 상태는 바뀔 때마다 한 번 알립니다.</translation>
    </message>
    <message>
        <source>Addresses to mail it to, through the server in the workspace&apos;s settings.</source>
        <translation>작업 공간 설정의 메일 서버로 알림을 보낼 주소입니다.</translation>
    </message>
    <message>
        <source>An address to POST it to. One that is a secret is best given as {secret:NAME}.</source>
        <translation>알림을 POST로 보낼 주소입니다. 비밀 주소라면 {secret:NAME} 형식이 좋습니다.</translation>
    </message>
    <message>
        <source>The form in which the webhook wants its messages.</source>
        <translation>웹훅이 받는 메시지 형식입니다.</translation>
    </message>
    <message>
        <source>A line for the run&apos;s log.</source>
        <translation>실행 로그에 남길 내용입니다.</translation>
    </message>
    <message>
        <source>A program and its arguments, an item each. On its input it gets the run and the event, as JSON.</source>
        <translation>프로그램과 인수를 한 항목에 하나씩 적습니다. 실행과 이벤트 정보가 표준 입력에 JSON으로 전달됩니다.</translation>
    </message>
    <message>
        <source>For the command.</source>
        <translation>명령의 제한 시간입니다.</translation>
    </message>
    <message>
        <source>Who hears of every job.</source>
        <translation>모든 작업의 알림을 받을 곳입니다.</translation>
    </message>
    <message>
        <source>The states of a date to send. Without it, `failed`, `missing`, `late` and `changed`.</source>
        <translation>알릴 날짜 상태입니다. 지정하지 않으면 `failed`, `missing`, `late`, `changed`입니다.</translation>
    </message>
    <message>
        <source>The server that mail goes through.</source>
        <translation>메일을 보낼 서버입니다.</translation>
    </message>
    <message>
        <source>The name of the SMTP server.</source>
        <translation>SMTP 서버의 이름입니다.</translation>
    </message>
    <message>
        <source>With `starttls` or `tls`, nothing is sent unless the connection is encrypted and the certificate holds.</source>
        <translation>`starttls`나 `tls`에서는 연결이 암호화되고 인증서가 유효할 때만 보냅니다.</translation>
    </message>
    <message>
        <source>Without it, 587, 465 or 25, as `security` has it.</source>
        <translation>지정하지 않으면 `security` 설정에 따라 587, 465, 25 중 하나입니다.</translation>
    </message>
    <message>
        <source>If the server wants one.</source>
        <translation>서버가 요구할 때만 적습니다.</translation>
    </message>
    <message>
        <source>Best given as {secret:NAME}.</source>
        <translation>{secret:NAME} 형식이 좋습니다.</translation>
    </message>
    <message>
        <source>The sender&apos;s address.</source>
        <translation>보내는 사람의 주소입니다.</translation>
    </message>
    <message>
        <source>A PEM file with the certificate of the authority to trust, if it is not a public one.</source>
        <translation>공인 기관이 아닐 때, 신뢰할 인증 기관의 인증서가 든 PEM 파일입니다.</translation>
    </message>
    <message>
        <source>What is deleted with age.</source>
        <translation>오래되면 삭제하는 것입니다.</translation>
    </message>
    <message>
        <source>The logs of runs and the error logs are deleted after this many days. Without it, never.</source>
        <translation>이 일수가 지나면 실행 로그와 오류 로그를 삭제합니다. 지정하지 않으면 삭제하지 않습니다.</translation>
    </message>
    <message>
        <source>The same for the text of skipped lines, and for the error logs, which repeat it.</source>
        <translation>건너뛴 줄의 내용과, 그 내용이 담긴 오류 로그에 똑같이 적용됩니다.</translation>
    </message>
    <message>
        <source>%1 read, %2 written, %3%4 skipped.</source>
        <translation>읽음 %L1, 기록됨 %2건, %L3건너뜀 %4건.</translation>
    </message>
    <message>
        <source>%1 filtered,</source>
        <translation>걸러짐 %1건,</translation>
    </message>
    <message>
        <source>%n record</source>
        <translation>레코드 %n건</translation>
    </message>
    <message>
        <source>%n records</source>
        <translation>레코드 %n건</translation>
    </message>
    <message>
        <source>has &quot;%1&quot;, which is no address such as ops@example.com.</source>
        <translation>&quot;%1&quot; 값은 ops@example.com 같은 주소가 아닙니다.</translation>
    </message>
    <message>
        <source>must start with https:// or http://, or be a {secret:NAME}.</source>
        <translation>https:// 또는 http://로 시작하거나 {secret:NAME} 형식이어야 합니다.</translation>
    </message>
    <message>
        <source>A placeholder in `email` does not hold mail addresses.</source>
        <translation>`email`의 자리 표시자에 메일 주소가 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>No mail can be sent, as the workspace&apos;s settings have no mail server.</source>
        <translation>작업 공간 설정에 메일 서버가 없어 메일을 보낼 수 없습니다.</translation>
    </message>
    <message>
        <source>the server does not accept the user and the password.</source>
        <translation>서버가 사용자와 비밀번호를 받아들이지 않습니다.</translation>
    </message>
    <message>
        <source>the server does not offer STARTTLS. Check `port` and `security`.</source>
        <translation>서버가 STARTTLS를 지원하지 않습니다. `port`, `security` 설정을 확인하세요.</translation>
    </message>
    <message>
        <source>the server&apos;s certificate is not trusted (%1). If your company issued it, set `ca_file`.</source>
        <translation>서버의 인증서를 신뢰할 수 없습니다(%1). 회사에서 발급한 것이라면 `ca_file` 항목을 설정하세요.</translation>
    </message>
    <message>
        <source>%1. Check `server`, `port` and `security`.</source>
        <translation>%1. `server`, `port`, `security` 설정을 확인하세요.</translation>
    </message>
    <message>
        <source>the server refused it with %1 (%2).</source>
        <translation>서버가 %1 코드로 거부했습니다(%2).</translation>
    </message>
    <message>
        <source>must be a name alone, such as smtp.example.com.</source>
        <translation>smtp.example.com처럼 이름만 적어야 합니다.</translation>
    </message>
    <message>
        <source>must be one address, such as batchdesk@example.com.</source>
        <translation>batchdesk@example.com 같은 주소 하나여야 합니다.</translation>
    </message>
    <message>
        <source>cannot be &quot;none&quot; with a `user`, as anybody on the way could read the password.</source>
        <translation>`user` 항목이 있으면 &quot;none&quot;일 수 없습니다. 중간에서 누구나 비밀번호를 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>The mail to %1 was not sent: %2</source>
        <translation>%1 앞으로 메일을 보내지 못했습니다: %L2</translation>
    </message>
    <message>
        <source>The webhook answered with HTTP %1.</source>
        <translation>웹훅이 HTTP %1 코드로 응답했습니다.</translation>
    </message>
    <message>
        <source>The webhook could not be called: %1.</source>
        <translation>웹훅을 호출하지 못했습니다: %L1.</translation>
    </message>
    <message>
        <source>`%1` has &quot;%2&quot;, which is no date such as 2024-03-01.</source>
        <translation>`%1`: &quot;%2&quot; 값은 2024-03-01 같은 날짜가 아닙니다.</translation>
    </message>
    <message>
        <source>has &quot;%1&quot;, which is none of %2.</source>
        <translation>&quot;%1&quot; 값은 %2 중 하나가 아닙니다.</translation>
    </message>
    <message>
        <source>has &quot;%1&quot; for the %2, which goes from %3 to %4%5.</source>
        <translation>%L2 자리의 &quot;%1&quot; 값이 범위(%3~%4%L5)를 벗어납니다.</translation>
    </message>
    <message>
        <source>or from %1 to %2</source>
        <translation>또는 %1~%2</translation>
    </message>
    <message>
        <source>can be @hourly, @daily, @weekly, @monthly or @yearly, but no other word with @.</source>
        <translation>@로 시작하는 것은 @hourly, @daily, @weekly, @monthly, @yearly만 됩니다.</translation>
    </message>
    <message>
        <source>has %1. It takes minute, hour, day, month and weekday, as in &quot;0 18 * * *&quot; for 18:00 every day, and may have the second before them.</source>
        <translation>%L1입니다. 매일 18:00을 뜻하는 &quot;0 18 * * *&quot;처럼 분, 시, 일, 월, 요일을 적어야 하고, 맨 앞에 초를 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>second</source>
        <translation>초</translation>
    </message>
    <message>
        <source>minute</source>
        <translation>분</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>시</translation>
    </message>
    <message>
        <source>month</source>
        <translation>월</translation>
    </message>
    <message>
        <source>day of the month</source>
        <translation>일</translation>
    </message>
    <message>
        <source>weekday</source>
        <translation>요일</translation>
    </message>
    <message>
        <source>names a day that never comes.</source>
        <translation>오지 않는 날짜입니다.</translation>
    </message>
    <message>
        <source>%n field</source>
        <translation>필드 %n개</translation>
    </message>
    <message>
        <source>%n fields</source>
        <translation>필드 %n개</translation>
    </message>
    <message>
        <source>%1 cannot be read. %2</source>
        <translation>%L1 내용을 읽을 수 없습니다. %L2</translation>
    </message>
    <message>
        <source>%1 is over the limit of 1 MiB.</source>
        <translation>%1 파일이 한도인 1 MiB를 넘습니다.</translation>
    </message>
    <message>
        <source>%1 is not there.</source>
        <translation>%1 파일이 없습니다.</translation>
    </message>
    <message>
        <source>%1 is not a list of dates. Save it as text or CSV, with a date on each line.</source>
        <translation>%1 파일은 날짜 목록이 아닙니다. 한 줄에 날짜 하나씩, 텍스트나 CSV로 저장하세요.</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; %4</source>
        <translation>%1, %2번 줄 &quot;%3&quot;: %L4</translation>
    </message>
    <message>
        <source>has several dates. Give each day off a line of its own.</source>
        <translation>날짜가 여러 개입니다. 휴무일을 한 줄에 하나씩 적으세요.</translation>
    </message>
    <message>
        <source>has no date such as 2024-03-01. If it is a remark, start it with #.</source>
        <translation>2024-03-01 같은 날짜가 없습니다. 설명이라면 #으로 시작하세요.</translation>
    </message>
    <message>
        <source>is no day of the calendar.</source>
        <translation>달력에 없는 날짜입니다.</translation>
    </message>
    <message>
        <source>could mean several days. Write it as in 2024-03-01.</source>
        <translation>여러 날짜로 읽힐 수 있습니다. 2024-03-01처럼 적으세요.</translation>
    </message>
    <message>
        <source>must be a time of day from &quot;00:00&quot; to &quot;23:59&quot;, such as &quot;19:00&quot;.</source>
        <translation>&quot;19:00&quot;처럼 &quot;00:00&quot;부터 &quot;23:59&quot;까지의 시각이어야 합니다.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>혹시 &quot;%1&quot;인가요?</translation>
    </message>
    <message>
        <source>Give a name such as &quot;Asia/Seoul&quot;, &quot;Europe/Berlin&quot; or &quot;UTC&quot;.</source>
        <translation>&quot;Asia/Seoul&quot;, &quot;Europe/Berlin&quot;, &quot;UTC&quot; 같은 이름을 적으세요.</translation>
    </message>
    <message>
        <source>cannot be &quot;%1&quot;. %2</source>
        <translation>&quot;%1&quot; 값은 쓸 수 없습니다. %L2</translation>
    </message>
    <message>
        <source>has &quot;%1&quot;, which is none of yyyy, yy, MM, MMM, dd, EEE, HH, hh, mm, ss, SSS and a. Put other letters in single quotes.</source>
        <translation>&quot;%1&quot; 부분은 yyyy, yy, MM, MMM, dd, EEE, HH, hh, mm, ss, SSS, a 중 어느 것도 아닙니다. 다른 글자는 작은따옴표로 감싸세요.</translation>
    </message>
    <message>
        <source>has mm, which is minutes. Months are MM.</source>
        <translation>mm은 분을 뜻합니다. 월은 MM입니다.</translation>
    </message>
    <message>
        <source>must have a year, a month and a day, as &quot;dd/MM/yyyy&quot; has.</source>
        <translation>&quot;dd/MM/yyyy&quot;처럼 연, 월, 일이 모두 있어야 합니다.</translation>
    </message>
    <message>
        <source>has hh without a (AM or PM). Hours up to 23 are HH.</source>
        <translation>hh에 a(오전/오후)가 없습니다. 23시까지는 HH로 적습니다.</translation>
    </message>
    <message>
        <source>a whole number such as 1234</source>
        <translation>1234 같은 정수</translation>
    </message>
    <message>
        <source>a number such as 1234.5</source>
        <translation>1234.5 같은 숫자</translation>
    </message>
    <message>
        <source>a date such as 2024-03-15</source>
        <translation>2024-03-15 같은 날짜</translation>
    </message>
    <message>
        <source>a date and time such as 2024-03-15 09:30:00</source>
        <translation>2024-03-15 09:30:00 같은 날짜와 시각</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 또는 false</translation>
    </message>
    <message>
        <source>has a time of day, which a date would lose</source>
        <translation>시각이 들어 있어 날짜로 읽으면 잃게 됩니다</translation>
    </message>
    <message>
        <source>has a time zone, which a datetime would lose</source>
        <translation>시간대가 들어 있어 datetime으로 읽으면 잃게 됩니다</translation>
    </message>
    <message>
        <source>is not a day of the calendar</source>
        <translation>달력에 없는 날짜입니다</translation>
    </message>
    <message>
        <source>has more than %1 before the point</source>
        <translation>소수점 앞이 %L1를 넘습니다</translation>
    </message>
    <message>
        <source>is out of range for the type %1</source>
        <translation>%1 유형의 범위를 벗어납니다</translation>
    </message>
    <message>
        <source>has more than %1; raise `scale` to keep them</source>
        <translation>%L1를 넘습니다. 모두 살리려면 `scale` 값을 늘리세요</translation>
    </message>
    <message>
        <source>is finer than a microsecond</source>
        <translation>마이크로초보다 정밀합니다</translation>
    </message>
    <message>
        <source>is not %1</source>
        <translation>%L1 형식이 아닙니다</translation>
    </message>
    <message>
        <source>%n digit</source>
        <translation>%n자리</translation>
    </message>
    <message>
        <source>%n digits</source>
        <translation>%n자리</translation>
    </message>
    <message>
        <source>%n decimal place</source>
        <translation>소수 %n자리</translation>
    </message>
    <message>
        <source>%n decimal places</source>
        <translation>소수 %n자리</translation>
    </message>
    <message>
        <source>%n byte</source>
        <translation>%n바이트</translation>
    </message>
    <message>
        <source>%n bytes</source>
        <translation>%n바이트</translation>
    </message>
    <message>
        <source>%n character</source>
        <translation>%n자</translation>
    </message>
    <message>
        <source>%n characters</source>
        <translation>%n자</translation>
    </message>
    <message>
        <source>is not a number such as 1234,5</source>
        <translation>1234,5 같은 숫자 형식이 아닙니다</translation>
    </message>
    <message>
        <source>. For another spelling, give the column a `format`. A spreadsheet saves a date as a bare number if its cell is not formatted as one</source>
        <translation>. 표기가 다르다면 열에 `format` 항목을 지정하세요. 스프레드시트는 셀 서식이 날짜가 아니면 날짜를 숫자로 저장합니다</translation>
    </message>
    <message>
        <source>does not go with the %1 that the file is read with. If the file has the other mark, set `decimal_mark = &quot;%2&quot;`</source>
        <translation>이 파일을 읽는 방식(%L1)과 맞지 않습니다. 파일이 다른 기호를 쓴다면 `decimal_mark = &quot;%2&quot;` 설정을 쓰세요</translation>
    </message>
    <message>
        <source>decimal point</source>
        <translation>소수점은 마침표</translation>
    </message>
    <message>
        <source>decimal comma</source>
        <translation>소수점은 쉼표</translation>
    </message>
    <message>
        <source>could be in thousands or have three decimal places, and the file does not show which. Set `decimal_mark` to &quot;.&quot; or &quot;,&quot;</source>
        <translation>천 단위 구분인지 소수 세 자리인지 파일만으로는 알 수 없습니다. `decimal_mark` 값을 &quot;.&quot; 또는 &quot;,&quot;로 설정하세요</translation>
    </message>
    <message>
        <source>has a currency, which the column&apos;s first values have not. If it is the right one, give it as the column&apos;s `currency`</source>
        <translation>열의 처음 값들에는 없는 통화 표시가 있습니다. 맞는 통화라면 열의 `currency` 항목에 지정하세요</translation>
    </message>
    <message>
        <source>is in another currency than the column&apos;s %1. If it is the right one, give it as the column&apos;s `currency`</source>
        <translation>열의 통화(%1)와 다릅니다. 맞는 통화라면 열의 `currency` 항목에 지정하세요</translation>
    </message>
    <message>
        <source>is a long number that a spreadsheet may have cut short. Ask for all its digits or, if they do not matter, use `type = &quot;float&quot;`</source>
        <translation>스프레드시트가 줄여 쓴 긴 숫자일 수 있습니다. 모든 자릿수를 다시 받거나, 상관없다면 `type = &quot;float&quot;` 설정을 쓰세요</translation>
    </message>
    <message>
        <source>is not just digits. The column is `implied`, so it has no mark, and its last %1 digits are decimals</source>
        <translation>숫자만으로 되어 있지 않습니다. `implied` 열이라 소수점이 없고 마지막 %1자리가 소수 부분입니다</translation>
    </message>
    <message>
        <source>could have the day or the month first, and the file does not show which. Give the column `format = &quot;dd/MM/yyyy&quot;` or &quot;MM/dd/yyyy&quot;, with the file&apos;s separators</source>
        <translation>일과 월 중 무엇이 먼저인지 파일만으로는 알 수 없습니다. 열에 `format = &quot;dd/MM/yyyy&quot;` 또는 &quot;MM/dd/yyyy&quot; 형식을 파일의 구분 기호에 맞춰 지정하세요</translation>
    </message>
    <message>
        <source>is a different date by each `format` of the column: %1</source>
        <translation>열의 `format` 값마다 다른 날짜로 읽힙니다: %1</translation>
    </message>
    <message>
        <source>has the %1 first, unlike the file&apos;s other dates. If it is they that are wrong, give the column a `format`</source>
        <translation>파일의 다른 날짜와 달리 %L1이 먼저입니다. 다른 날짜들이 잘못 읽힌 것이라면 열에 `format` 항목을 지정하세요</translation>
    </message>
    <message>
        <source>day</source>
        <translation>일</translation>
    </message>
    <message>
        <source>has a year of two digits. Say where it stands with the column&apos;s `format`, such as &quot;dd/MM/yy&quot; or &quot;yy/MM/dd&quot;</source>
        <translation>연도가 두 자리입니다. 열의 `format` 항목에 &quot;dd/MM/yy&quot;나 &quot;yy/MM/dd&quot;처럼 위치를 지정하세요</translation>
    </message>
    <message>
        <source>%1. If its parts are in another order, see the column&apos;s `format`</source>
        <translation>%L1. 순서가 다르다면 열의 `format` 항목을 확인하세요</translation>
    </message>
    <message>
        <source>does not have the column&apos;s `format`, %1</source>
        <translation>열의 `format` 설정과 맞지 않습니다: %1</translation>
    </message>
    <message>
        <source>%1. To keep it, use `type = &quot;datetime&quot;`</source>
        <translation>%L1. 살리려면 `type = &quot;datetime&quot;` 설정을 쓰세요</translation>
    </message>
    <message>
        <source>%1. To read the time as it stands, spell the zone out in `format`, such as &quot;yyyy-MM-dd&apos;T&apos;HH:mm:ss&apos;Z&apos;&quot;</source>
        <translation>%L1. 적힌 시각 그대로 읽으려면 `format` 항목에 &quot;yyyy-MM-dd&apos;T&apos;HH:mm:ss&apos;Z&apos;&quot;처럼 시간대를 적으세요</translation>
    </message>
    <message>
        <source>must be the path of a SQLite file, or a URL that starts with postgresql://.</source>
        <translation>SQLite 파일의 경로이거나 postgresql://로 시작하는 URL이어야 합니다.</translation>
    </message>
    <message>
        <source>is text, which the table&apos;s column would turn into a number</source>
        <translation>텍스트인데 테이블의 열이 숫자로 바꿔 버립니다</translation>
    </message>
    <message>
        <source>would be rounded, as the table&apos;s column keeps %1</source>
        <translation>테이블의 열이 %L1까지만 저장해 반올림됩니다</translation>
    </message>
    <message>
        <source>would be rounded, as the table&apos;s column keeps %1 digits</source>
        <translation>테이블의 열이 %1자리까지만 저장해 반올림됩니다</translation>
    </message>
    <message>
        <source>is not a date such as 2024-03-15, and the database would have to guess</source>
        <translation>2024-03-15 같은 날짜가 아니어서 데이터베이스가 추측해야 합니다</translation>
    </message>
    <message>
        <source>would be rounded, as the table&apos;s column keeps less of a second</source>
        <translation>테이블의 열이 초 미만을 덜 정밀하게 저장해 반올림됩니다</translation>
    </message>
    <message>
        <source>would lose its time, as the table&apos;s column keeps only dates</source>
        <translation>테이블의 열이 날짜만 저장해 시각을 잃게 됩니다</translation>
    </message>
    <message>
        <source>%1 Batchdesk notes its commits in a table of its own, so that none is ever done twice. Have it made: %2</source>
        <translation>%L1 Batchdesk는 같은 커밋을 두 번 하지 않도록 자체 테이블에 커밋을 기록합니다. 다음 테이블을 만들어 달라고 하세요: %2</translation>
    </message>
    <message>
        <source>`query` must be one statement that only reads. To change a database, use a `sql` task.</source>
        <translation>`query` 항목은 읽기만 하는 문장 하나여야 합니다. 데이터베이스를 바꾸려면 `sql` 태스크를 쓰세요.</translation>
    </message>
    <message>
        <source>text cannot hold a zero byte</source>
        <translation>텍스트에 0 바이트를 넣을 수 없습니다</translation>
    </message>
    <message>
        <source>The address of the database %1 is not a valid URL. Write postgresql://user@host:port/name, and give the password as `password`.</source>
        <translation>데이터베이스 %1의 주소가 올바른 URL이 아닙니다. postgresql://user@host:port/name 형식으로 적고 비밀번호는 `password` 항목에 넣으세요.</translation>
    </message>
    <message>
        <source>Cannot connect to the database %1: %2.</source>
        <translation>데이터베이스 %1에 연결할 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>A statement in %1 took longer than its `timeout`.</source>
        <translation>%1의 문장이 `timeout` 값보다 오래 걸렸습니다.</translation>
    </message>
    <message>
        <source>The connection to the database %1 was lost: %2.</source>
        <translation>데이터베이스 %1 연결이 끊어졌습니다: %2.</translation>
    </message>
    <message>
        <source>The database %1 says: %2.</source>
        <translation>데이터베이스 %1의 응답: %2.</translation>
    </message>
    <message>
        <source>Cannot use the database %1: %2.</source>
        <translation>데이터베이스 %1 사용 불가: %2.</translation>
    </message>
    <message>
        <source>a constraint or a trigger of the table ignores it</source>
        <translation>테이블의 제약 조건이나 트리거가 이 행을 무시합니다</translation>
    </message>
    <message>
        <source>The database %1 is not there.</source>
        <translation>%1 데이터베이스가 없습니다.</translation>
    </message>
    <message>
        <source>The SQL has %1, which is not :date, :job, :run_id or one of the job&apos;s params.</source>
        <translation>SQL의 %1 부분은 :date, :job, :run_id도 작업의 매개변수도 아닙니다.</translation>
    </message>
    <message>
        <source>The database %1 is busy: another program has it locked.</source>
        <translation>다른 프로그램이 %1 데이터베이스를 잠그고 있습니다.</translation>
    </message>
    <message>
        <source>Give the database first.</source>
        <translation>먼저 데이터베이스를 입력하세요.</translation>
    </message>
    <message>
        <source>a database</source>
        <translation>데이터베이스</translation>
    </message>
    <message>
        <source>%1 is not there yet. The first run makes it.</source>
        <translation>%1 파일은 아직 없습니다. 첫 실행 때 만듭니다.</translation>
    </message>
    <message>
        <source>Connected to %1.%2</source>
        <translation>%1에 연결했습니다.%L2</translation>
    </message>
    <message>
        <source>The table %1 is there.</source>
        <translation>%1 테이블이 있습니다.</translation>
    </message>
    <message>
        <source>The table %1 is not there yet. The first run makes it.</source>
        <translation>%1 테이블은 아직 없습니다. 첫 실행 때 만듭니다.</translation>
    </message>
    <message>
        <source>%1 Unlock the keychain and give the password again, or put it in the variable %2.</source>
        <translation>%L1 키체인의 잠금을 풀고 비밀번호를 다시 입력하거나, %2 환경 변수에 넣으세요.</translation>
    </message>
    <message>
        <source>a date or time</source>
        <translation>날짜나 시각</translation>
    </message>
    <message>
        <source>There is no file such as %1 to show.</source>
        <translation>미리 볼 파일이 없습니다(예: %1).</translation>
    </message>
    <message>
        <source>Somebody has changed %1 meanwhile. Open the settings again.</source>
        <translation>그사이 누군가 %1 파일을 바꿨습니다. 설정을 다시 여세요.</translation>
    </message>
    <message>
        <source>There is no column `%1`. %2</source>
        <translation>`%1` 열이 없습니다. %L2</translation>
    </message>
    <message>
        <source>`%1` is %2, not integer.</source>
        <translation>`%1` 열은 integer가 아니라 %2입니다.</translation>
    </message>
    <message>
        <source>A sum is too large for the type float. Check the column for values near 1e308.</source>
        <translation>합계가 float 유형에 담기에 너무 큽니다. 열에 1e308에 가까운 값이 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>A sum has more than %1 digits. Use round(…) on what is summed.</source>
        <translation>합계가 %1자리를 넘습니다. 더하는 값에 round(…)를 쓰세요.</translation>
    </message>
    <message>
        <source>it divides by zero</source>
        <translation>0으로 나눕니다</translation>
    </message>
    <message>
        <source>The result would have more than %1 decimal places. Use round(…) on a part.</source>
        <translation>결과의 소수 자릿수가 %1자리를 넘습니다. 일부에 round(…)를 쓰세요.</translation>
    </message>
    <message>
        <source>These numbers have too many decimal places to divide. Use round(…) on one of them.</source>
        <translation>소수 자릿수가 너무 많아 나눌 수 없습니다. 한쪽에 round(…)를 쓰세요.</translation>
    </message>
    <message>
        <source>There is no type `%1`. %2</source>
        <translation>`%1` 유형은 없습니다. %L2</translation>
    </message>
    <message>
        <source>Only a decimal takes sizes, as in decimal(18, 2).</source>
        <translation>decimal(18, 2)처럼 크기는 decimal에만 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>`%1` cannot be worked out: %2.</source>
        <translation>`%1` 식을 계산할 수 없습니다: %L2.</translation>
    </message>
    <message>
        <source>There is no function `%1`. %2</source>
        <translation>`%1` 함수는 없습니다. %L2</translation>
    </message>
    <message>
        <source>The manual&apos;s page on expressions lists them.</source>
        <translation>함수 목록은 설명서의 식 페이지에 있습니다.</translation>
    </message>
    <message>
        <source>This must be a condition, such as amount &gt; 0, but it is %1.</source>
        <translation>amount &gt; 0 같은 조건이어야 하는데 %1 유형입니다.</translation>
    </message>
    <message>
        <source>`*` can stand only alone in `select`, or in count(*).</source>
        <translation>`*`는 `select`에 단독으로 쓰거나 count(*)에만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Text goes in &apos;single quotes&apos;.</source>
        <translation>텍스트는 &apos;작은따옴표&apos;로 감쌉니다.</translation>
    </message>
    <message>
        <source>%1(…) sums up many records, so it can stand only in a writer&apos;s `select`, and not inside another.</source>
        <translation>%1(…) 함수는 여러 레코드를 집계하므로 쓰기의 `select`에만 쓸 수 있고 다른 집계 안에는 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 or more values</source>
        <translation>값 %1개 이상</translation>
    </message>
    <message>
        <source>%1 or %2 values</source>
        <translation>값 %1개 또는 %2개</translation>
    </message>
    <message>
        <source>Only count(…) takes `distinct`.</source>
        <translation>`distinct`는 count(…)에만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>%1(…) takes %2.</source>
        <translation>%1(…) 함수에 필요한 것: %L2.</translation>
    </message>
    <message>
        <source>%n value</source>
        <translation>값 %n개</translation>
    </message>
    <message>
        <source>%n values</source>
        <translation>값 %n개</translation>
    </message>
    <message>
        <source>&apos;%1&apos; %2.</source>
        <translation>&apos;%1&apos;: %L2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; %2</source>
        <translation>&quot;%1&quot;: %L2</translation>
    </message>
    <message>
        <source>The types %1 and %2 do not go together. %3</source>
        <translation>%1 유형과 %2 유형은 함께 쓸 수 없습니다. %L3</translation>
    </message>
    <message>
        <source>Give the column a `type`, put the value in &apos;quotes&apos;, or use cast(… as TYPE).</source>
        <translation>열에 `type` 항목을 지정하거나, 값을 &apos;따옴표&apos;로 감싸거나, cast(… as TYPE)을 쓰세요.</translation>
    </message>
    <message>
        <source>Use cast(… as TYPE).</source>
        <translation>cast(… as TYPE)을 쓰세요.</translation>
    </message>
    <message>
        <source>This needs %1, but is given %2. %3</source>
        <translation>여기에는 %L1 값이 필요한데 %2 유형이 왔습니다. %L3</translation>
    </message>
    <message>
        <source>Give the column a `type`, or use cast(… as TYPE).</source>
        <translation>열에 `type` 항목을 지정하거나 cast(… as TYPE)을 쓰세요.</translation>
    </message>
    <message>
        <source>the result is too large or is not a number</source>
        <translation>결과가 너무 크거나 숫자가 아닙니다</translation>
    </message>
    <message>
        <source>The type %1 cannot be cast to %2.</source>
        <translation>%1 유형은 %2 유형으로 변환할 수 없습니다.</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>a date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>a condition</source>
        <translation>조건</translation>
    </message>
    <message>
        <source>The number of places must be written out, from %1 to %2.</source>
        <translation>자릿수는 %1부터 %2까지의 숫자로 직접 적어야 합니다.</translation>
    </message>
    <message>
        <source>the number is too large</source>
        <translation>숫자가 너무 큽니다</translation>
    </message>
    <message>
        <source>the date is outside the years 1 to 9999</source>
        <translation>날짜가 1년부터 9999년까지의 범위를 벗어납니다</translation>
    </message>
    <message>
        <source>The pattern must be written out, from yyyy, MM, dd, HH, mm (minutes) and ss: &apos;yyyy-MM-dd HH:mm&apos;.</source>
        <translation>패턴은 yyyy, MM, dd, HH, mm(분), ss로 직접 적어야 합니다: &apos;yyyy-MM-dd HH:mm&apos;.</translation>
    </message>
    <message>
        <source>Days are counted between dates. Put date(…) around the datetime.</source>
        <translation>일수는 날짜끼리 셉니다. datetime은 date(…)로 감싸세요.</translation>
    </message>
    <message>
        <source>Two values are named `%1`. Give one another name with `as`.</source>
        <translation>이름이 `%1`인 값이 둘입니다. `as`로 한쪽에 다른 이름을 붙이세요.</translation>
    </message>
    <message>
        <source>`%1` has many values in a summary. Add it to `group_by`, or put it in an aggregate such as max(…).</source>
        <translation>요약에서 `%1` 값은 여러 개입니다. `group_by`에 추가하거나 max(…) 같은 집계 함수에 넣으세요.</translation>
    </message>
    <message>
        <source>%1(…) takes one column or value.</source>
        <translation>%1(…) 함수에는 열이나 값 하나를 넣습니다.</translation>
    </message>
    <message>
        <source>%1(…) needs a number, but `%2` is %3. Give it the `type` integer, decimal or float in `columns`.</source>
        <translation>%1(…) 함수에는 숫자가 필요한데 `%2` 값은 %3 유형입니다. `columns`에서 `type` 항목을 integer, decimal, float 중 하나로 지정하세요.</translation>
    </message>
    <message>
        <source>`group_by` and count(distinct …)</source>
        <translation>`group_by`와 count(distinct …)</translation>
    </message>
    <message>
        <source>In the summary, %1 Guard it with `case` or nullif(…).</source>
        <translation>요약에서 %L1 `case`나 nullif(…)로 막으세요.</translation>
    </message>
    <message>
        <source>a name after `as`</source>
        <translation>`as` 뒤의 이름</translation>
    </message>
    <message>
        <source>one value in each item of the list, and a point in a number</source>
        <translation>목록의 항목마다 값 하나(소수점은 마침표)</translation>
    </message>
    <message>
        <source>no comma here. A number has a point, as in 100.50</source>
        <translation>쉼표 없는 표기(숫자는 100.50처럼 마침표 사용)</translation>
    </message>
    <message>
        <source>an operator, `as NAME` or the end</source>
        <translation>연산자, `as NAME` 또는 식의 끝</translation>
    </message>
    <message>
        <source>an operator or the end</source>
        <translation>연산자 또는 식의 끝</translation>
    </message>
    <message>
        <source>`in`, `between` or `like`</source>
        <translation>`in`, `between` 또는 `like`</translation>
    </message>
    <message>
        <source>the name of a param</source>
        <translation>매개변수 이름</translation>
    </message>
    <message>
        <source>There is no :%1. %2</source>
        <translation>:%1 매개변수는 없습니다. %L2</translation>
    </message>
    <message>
        <source>a column, a value or a function</source>
        <translation>열, 값 또는 함수</translation>
    </message>
    <message>
        <source>a type</source>
        <translation>유형</translation>
    </message>
    <message>
        <source>a part of a date, such as year</source>
        <translation>year 같은 날짜 구성 요소</translation>
    </message>
    <message>
        <source>This is nested more than %1 levels deep.</source>
        <translation>중첩이 %1단계를 넘습니다.</translation>
    </message>
    <message>
        <source>This is over the limit of 1,000 operators. For many values, use `in (…)`.</source>
        <translation>연산자가 한도인 1,000개를 넘습니다. 값이 많으면 `in (…)`을 쓰세요.</translation>
    </message>
    <message>
        <source>the text would be over the limit of 16 MiB</source>
        <translation>텍스트가 한도인 16 MiB를 넘습니다</translation>
    </message>
    <message>
        <source>it needs a separator, and parts count from 1</source>
        <translation>구분자가 필요하고 순번은 1부터 셉니다</translation>
    </message>
    <message>
        <source>The pattern must be written out in &apos;quotes&apos;.</source>
        <translation>패턴은 &apos;따옴표&apos; 안에 직접 적어야 합니다.</translation>
    </message>
    <message>
        <source>The pattern is not valid: %1.</source>
        <translation>패턴이 올바르지 않습니다: %1.</translation>
    </message>
    <message>
        <source>Use straight quotes, not curly ones.</source>
        <translation>둥근 따옴표 대신 곧은 따옴표를 쓰세요.</translation>
    </message>
    <message>
        <source>This quote is not closed.</source>
        <translation>따옴표가 닫히지 않았습니다.</translation>
    </message>
    <message>
        <source>Expected %1.</source>
        <translation>여기에 필요한 것: %L1.</translation>
    </message>
    <message>
        <source>The history no longer holds that skipped line.</source>
        <translation>그 건너뛴 줄은 이제 이력에 없습니다.</translation>
    </message>
    <message>
        <source>has nothing to do yet. Give `email`, `webhook`, `log` or `command`.</source>
        <translation>아직 할 일이 없습니다. `email`, `webhook`, `log`, `command` 중 하나를 지정하세요.</translation>
    </message>
    <message>
        <source>cannot go with &quot;%1&quot;, which may come millions of times. Use `log`.</source>
        <translation>&quot;%1&quot; 이벤트는 수백만 번 생길 수 있어 함께 쓸 수 없습니다. `log` 항목을 쓰세요.</translation>
    </message>
    <message>
        <source>The hook on %1 failed. %2</source>
        <translation>%1 훅이 실패했습니다. %L2</translation>
    </message>
    <message>
        <source>%1 was answered with %2%3.</source>
        <translation>%1 요청의 응답: %2%3.</translation>
    </message>
    <message>
        <source>%1 was answered with more than the limit of 16 MiB.</source>
        <translation>%1 요청의 응답이 한도인 16 MiB를 넘습니다.</translation>
    </message>
    <message>
        <source>%1 is not an address that can be called: %2.</source>
        <translation>%1 주소는 호출할 수 없습니다: %L2.</translation>
    </message>
    <message>
        <source>%1 got no whole answer: %2.</source>
        <translation>%1 요청에 온전한 응답이 없습니다: %2.</translation>
    </message>
    <message>
        <source>%1 could not be sent: %2.</source>
        <translation>%1 요청을 보내지 못했습니다: %2.</translation>
    </message>
    <message>
        <source>It may have taken effect, so it is not sent again. Find out whether it did, and run with --unknown=sent or --unknown=resend; a date that is processed needs --force too.</source>
        <translation>이미 반영되었을 수 있어 다시 보내지 않습니다. 반영 여부를 확인한 뒤 --unknown=sent 또는 --unknown=resend 옵션으로 실행하세요. 이미 처리된 날짜에는 --force도 필요합니다.</translation>
    </message>
    <message>
        <source>The step or a param has changed since an earlier run sent a request in place of %1. Change it back to carry on, or rerun with force (--force) to send the requests as they now are.</source>
        <translation>이전 실행이 %1 대신 다른 요청을 보낸 뒤에 단계나 매개변수가 바뀌었습니다. 이어서 하려면 원래대로 되돌리고, 지금 내용대로 요청을 보내려면 강제 재실행하세요.</translation>
    </message>
    <message>
        <source>%1 was sent by an earlier run, which never learnt how it went.%2</source>
        <translation>%1 요청은 이전 실행에서 보냈지만 결과를 확인하지 못했습니다.%L2</translation>
    </message>
    <message>
        <source>it must start with http:// or https://</source>
        <translation>http:// 또는 https://로 시작해야 합니다</translation>
    </message>
    <message>
        <source>The network library could not be started.</source>
        <translation>네트워크 라이브러리를 시작하지 못했습니다.</translation>
    </message>
    <message>
        <source>or `url_from` must be given, but not both.</source>
        <translation>이 항목과 `url_from` 중 하나만 지정해야 합니다.</translation>
    </message>
    <message>
        <source>must start with http://, https://, {env:…} or {secret:…}. For a column that holds whole addresses, use `url_from`.</source>
        <translation>http://, https://, {env:…}, {secret:…} 중 하나로 시작해야 합니다. 주소 전체가 든 열은 `url_from` 항목에 지정하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a header.</source>
        <translation>&quot;%1&quot; 값은 헤더 이름으로 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>needs a `method`, such as &quot;POST&quot;.</source>
        <translation>&quot;POST&quot; 같은 `method` 값이 필요합니다.</translation>
    </message>
    <message>
        <source>The header %1 would hold a line end or another control character.</source>
        <translation>%1 헤더에 줄 바꿈이나 다른 제어 문자가 들어갑니다.</translation>
    </message>
    <message>
        <source>The request&apos;s body would be over the limit of 16 MiB.</source>
        <translation>요청 본문이 한도인 16 MiB를 넘습니다.</translation>
    </message>
    <message>
        <source>%1 is empty, which would make the address lead somewhere else.</source>
        <translation>%1 값이 비어 있어 주소가 엉뚱한 곳을 가리키게 됩니다.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which would make the address lead somewhere else.</source>
        <translation>%1 값이 &quot;%2&quot;여서 주소가 엉뚱한 곳을 가리키게 됩니다.</translation>
    </message>
    <message>
        <source>The job %1 has no param &quot;%2&quot;. %3</source>
        <translation>%1 작업에는 &quot;%2&quot; 매개변수가 없습니다. %L3</translation>
    </message>
    <message>
        <source>A param cannot be named &quot;%1&quot;. Use letters, digits and _, and not date, job or run_id.</source>
        <translation>매개변수 이름으로 &quot;%1&quot; 값은 쓸 수 없습니다. 글자, 숫자, _를 쓰되 date, job, run_id는 피하세요.</translation>
    </message>
    <message>
        <source>A param&apos;s value is plain data and is kept in history. Put the placeholder where the value is used.</source>
        <translation>매개변수의 값은 일반 데이터이며 이력에 남습니다. 자리 표시자는 값을 쓰는 곳에 직접 넣으세요.</translation>
    </message>
    <message>
        <source>the input of step &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 단계의 입력</translation>
    </message>
    <message>
        <source>an output of step &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 단계의 출력</translation>
    </message>
    <message>
        <source>`path` is already %1. Choose another file.</source>
        <translation>`path`: 이미 %L1입니다. 다른 파일을 고르세요.</translation>
    </message>
    <message>
        <source>`mode = &quot;append&quot;` would double a date&apos;s rows when it is rerun, so it is only for a job with `repeatable = true`.</source>
        <translation>`mode = &quot;append&quot;` 설정은 재실행할 때 행이 중복되므로 `repeatable = true`인 작업에서만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>This would replace the rows that step &quot;%1&quot; has just written to %2. Use another table, another job, or `mode = &quot;upsert&quot;`.</source>
        <translation>&quot;%1&quot; 단계가 방금 %L2에 쓴 행을 교체하게 됩니다. 다른 테이블, 다른 작업 또는 `mode = &quot;upsert&quot;` 설정을 쓰세요.</translation>
    </message>
    <message>
        <source>a job</source>
        <translation>작업</translation>
    </message>
    <message>
        <source>is empty.</source>
        <translation>비어 있습니다.</translation>
    </message>
    <message>
        <source>an [[on]]</source>
        <translation>[[on]]</translation>
    </message>
    <message>
        <source>needs a step that reads, copies or moves a file from outside the job.</source>
        <translation>작업 밖의 파일을 읽거나 복사하거나 옮기는 단계가 필요합니다.</translation>
    </message>
    <message>
        <source>%1 is not a workspace: it has no folder named jobs. Choose another folder, or make one with `batchdesk-cli init`.</source>
        <translation>%1 폴더에는 jobs 폴더가 없어 작업 공간이 아닙니다. 다른 폴더를 고르거나 `batchdesk-cli init` 명령으로 만드세요.</translation>
    </message>
    <message>
        <source>Cannot list %1: %2.</source>
        <translation>%1의 목록을 읽을 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>There is no job &quot;%1&quot;, which would be the file jobs/%2.toml. %3</source>
        <translation>&quot;%1&quot; 작업(jobs/%2.toml 파일)이 없습니다. %L3</translation>
    </message>
    <message>
        <source>The jobs folder has no .toml files.</source>
        <translation>jobs 폴더에 .toml 파일이 없습니다.</translation>
    </message>
    <message>
        <source>The jobs are: %1.</source>
        <translation>있는 작업: %1.</translation>
    </message>
    <message>
        <source>This job and %1 are both known as &quot;%2&quot;, so each could replace the other&apos;s rows. Give the newer one a `known_as` of its own.</source>
        <translation>이 작업과 %1 작업의 식별 이름이 모두 &quot;%2&quot;여서 서로의 행을 교체할 수 있습니다. 새 작업에 별도의 `known_as` 값을 지정하세요.</translation>
    </message>
    <message>
        <source>`needs` goes in a circle, so no date could ever run: %1 needs %2.</source>
        <translation>`needs` 설정이 순환해 어느 날짜도 실행될 수 없습니다: %1 → %2.</translation>
    </message>
    <message>
        <source>`needs` names &quot;%1&quot;, which is no job. %2</source>
        <translation>`needs`에 적힌 &quot;%1&quot; 작업이 없습니다. %L2</translation>
    </message>
    <message>
        <source>jobs/%1.toml is over the limit of 4 MiB for a job file.</source>
        <translation>jobs/%1.toml 파일이 작업 파일의 한도인 4 MiB를 넘습니다.</translation>
    </message>
    <message>
        <source>A step can write to only one table, as two could not commit together. Add a step for this one.</source>
        <translation>두 테이블은 함께 커밋할 수 없어 한 단계는 한 테이블에만 쓸 수 있습니다. 이 테이블용 단계를 추가하세요.</translation>
    </message>
    <message>
        <source>cannot be &quot;chunk&quot; with `control`: rows would be committed before the totals are known to agree.</source>
        <translation>`control` 항목이 있으면 &quot;chunk&quot;일 수 없습니다. 합계를 대조하기 전에 행이 커밋됩니다.</translation>
    </message>
    <message>
        <source>is &quot;chunk&quot;, but the step has no `database` writer. Files always appear whole.</source>
        <translation>&quot;chunk&quot;인데 이 단계에는 `database` 쓰기가 없습니다. 파일은 항상 완성된 뒤에 생깁니다.</translation>
    </message>
    <message>
        <source>cannot be &quot;chunk&quot; with `mode = &quot;replace_all&quot;`: a failure would leave the table nearly empty.</source>
        <translation>`mode = &quot;replace_all&quot;` 설정에서는 &quot;chunk&quot;일 수 없습니다. 실패하면 테이블이 거의 빈 채로 남습니다.</translation>
    </message>
    <message>
        <source>is missing from this step. Add a [step.read] table that says where its records come from, or a [step.task].</source>
        <translation>이 단계에 없습니다. 레코드를 읽어 올 곳을 적은 [step.read] 테이블이나 [step.task]를 추가하세요.</translation>
    </message>
    <message>
        <source>does not go with `task`: a step either moves records or does a task.</source>
        <translation>`task` 항목과 함께 쓸 수 없습니다. 단계는 레코드를 옮기거나 태스크를 하거나 둘 중 하나입니다.</translation>
    </message>
    <message>
        <source>a step</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>is already the name of an earlier step.</source>
        <translation>앞 단계에서 이미 쓰는 이름입니다.</translation>
    </message>
    <message>
        <source>Cannot list the folder %1: %2.</source>
        <translation>%1 폴더의 목록을 읽을 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>The name of %1%2 looks like a placeholder. Rename the file.</source>
        <translation>%1%2 파일의 이름이 자리 표시자처럼 보입니다. 파일 이름을 바꾸세요.</translation>
    </message>
    <message>
        <source>Both %1 and %2 could be %3. Take one of them away.</source>
        <translation>%1, %2 두 파일 모두 %3에 해당할 수 있습니다. 하나를 치우세요.</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>따옴표로 감싼 텍스트</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>정수</translation>
    </message>
    <message>
        <source>one value</source>
        <translation>값 하나</translation>
    </message>
    <message>
        <source>a length of time in quotes, such as &quot;500ms&quot;, &quot;30s&quot;, &quot;5m&quot;, &quot;2h&quot; or &quot;7d&quot;</source>
        <translation>&quot;500ms&quot;, &quot;30s&quot;, &quot;5m&quot;, &quot;2h&quot;, &quot;7d&quot;처럼 따옴표로 감싼 시간</translation>
    </message>
    <message>
        <source>a list of values, such as [&quot;a&quot;, &quot;b&quot;] or [1, 2]</source>
        <translation>[&quot;a&quot;, &quot;b&quot;]나 [1, 2] 같은 값 목록</translation>
    </message>
    <message>
        <source>a list of dates, such as [2024-03-01], or text in quotes</source>
        <translation>[2024-03-01] 같은 날짜 목록 또는 따옴표로 감싼 텍스트</translation>
    </message>
    <message>
        <source>a table of names and single values, such as { a = &quot;b&quot; }</source>
        <translation>{ a = &quot;b&quot; } 같은 이름과 값의 테이블</translation>
    </message>
    <message>
        <source>a whole number or text in quotes</source>
        <translation>정수 또는 따옴표로 감싼 텍스트</translation>
    </message>
    <message>
        <source>text in quotes, or a list such as [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>따옴표로 감싼 텍스트 또는 [&quot;a&quot;, &quot;b&quot;] 같은 목록</translation>
    </message>
    <message>
        <source>a list of texts, such as [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>[&quot;a&quot;, &quot;b&quot;] 같은 텍스트 목록</translation>
    </message>
    <message>
        <source>one table, written with single brackets or as { … }</source>
        <translation>대괄호 한 겹이나 { … }로 적은 테이블 하나</translation>
    </message>
    <message>
        <source>a list of tables, written with double brackets or as [{ … }]</source>
        <translation>대괄호 두 겹이나 [{ … }]로 적은 테이블 목록</translation>
    </message>
    <message>
        <source>text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>this list</source>
        <translation>이런 목록</translation>
    </message>
    <message>
        <source>a single table</source>
        <translation>테이블 하나</translation>
    </message>
    <message>
        <source>is missing from %1. %2</source>
        <translation>%L1에 꼭 필요한 항목입니다. %L2</translation>
    </message>
    <message>
        <source>is not a key of %1. %2</source>
        <translation>%L1에 없는 키입니다. %L2</translation>
    </message>
    <message>
        <source>must be %1, not %2.</source>
        <translation>%L1 형식이어야 합니다(현재: %L2).</translation>
    </message>
    <message>
        <source>must be %1.</source>
        <translation>%L1 형식이어야 합니다.</translation>
    </message>
    <message>
        <source>must be at least %1.</source>
        <translation>%1 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>must be from %1 to %2.</source>
        <translation>%1 이상 %2 이하여야 합니다.</translation>
    </message>
    <message>
        <source>is an empty list. Put something in it, or leave the key out.</source>
        <translation>빈 목록입니다. 항목을 넣거나 이 키를 빼세요.</translation>
    </message>
    <message>
        <source>`%1` %2</source>
        <translation>`%1`: %L2</translation>
    </message>
    <message>
        <source>A path must name a file. Write folders with forward slashes: &quot;input/orders.csv&quot;.</source>
        <translation>경로는 파일을 가리켜야 합니다. 폴더는 &quot;input/orders.csv&quot;처럼 슬래시로 적으세요.</translation>
    </message>
    <message>
        <source>This path must name one file, so it cannot hold `*`.</source>
        <translation>이 경로는 파일 하나를 가리켜야 하므로 `*`를 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>`*` can stand in the name of a file, but not in that of a folder.</source>
        <translation>`*`는 파일 이름에만 쓸 수 있고 폴더 이름에는 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>The param %1 is &quot;%2&quot;, which could lead this path out of its folder. Give it a plain name.</source>
        <translation>%1 매개변수가 &quot;%2&quot;여서 경로가 폴더 밖으로 벗어날 수 있습니다. 단순한 이름을 지정하세요.</translation>
    </message>
    <message>
        <source>There are none to choose from.</source>
        <translation>고를 수 있는 것이 없습니다.</translation>
    </message>
    <message>
        <source>Did you mean `%1`?</source>
        <translation>혹시 `%1`인가요?</translation>
    </message>
    <message>
        <source>Choose from: %1, …</source>
        <translation>다음 중에서 고르세요: %1, …</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>다음 중에서 고르세요: %1.</translation>
    </message>
    <message>
        <source>A brace has no partner. Write {{ or }} for the brace itself.</source>
        <translation>중괄호의 짝이 맞지 않습니다. 중괄호 자체는 {{ 또는 }}로 적으세요.</translation>
    </message>
    <message>
        <source>{%1} is not a placeholder. %2 Write {{ and }} for the braces themselves.</source>
        <translation>{%1} 자리 표시자는 없습니다. %L2 중괄호 자체는 {{와 }}로 적으세요.</translation>
    </message>
    <message>
        <source>The date pattern &quot;%1&quot; cannot hold `%2`%3. Write yyyy for the year, MM for the month and dd for the day.</source>
        <translation>날짜 패턴 &quot;%1&quot;에는 `%2`%L3 표기를 쓸 수 없습니다. 연도는 yyyy, 월은 MM, 일은 dd로 적으세요.</translation>
    </message>
    <message>
        <source>, which means minutes</source>
        <translation>(분을 뜻함)</translation>
    </message>
    <message>
        <source>must be one sign such as &quot;,&quot; &quot;;&quot; &quot;|&quot; or &quot;\t&quot; (a tab), and none of . + - :</source>
        <translation>&quot;,&quot; &quot;;&quot; &quot;|&quot; &quot;\t&quot;(탭) 같은 기호 하나여야 하며 . + - : 는 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>is not known. Some that are: &quot;utf-8&quot;, &quot;utf-16le&quot;, &quot;cp949&quot;, &quot;windows-1252&quot;.</source>
        <translation>알 수 없는 값입니다. 쓸 수 있는 예: &quot;utf-8&quot;, &quot;utf-16le&quot;, &quot;cp949&quot;, &quot;windows-1252&quot;.</translation>
    </message>
    <message>
        <source>is not a valid regular expression: %1.</source>
        <translation>올바른 정규식이 아닙니다: %1.</translation>
    </message>
    <message>
        <source>A %1 needs a `type` in quotes. %2</source>
        <translation>%1에는 따옴표로 감싼 `type` 값이 필요합니다. %L2</translation>
    </message>
    <message>
        <source>There is no %1 of type &quot;%2&quot;. %3</source>
        <translation>&quot;%2&quot; 종류의 %1 설정은 없습니다. %L3</translation>
    </message>
    <message>
        <source>A dry run calls nothing outside, so this step&apos;s records were followed only up to its first call.</source>
        <translation>시험 실행은 외부를 호출하지 않으므로 이 단계의 레코드는 첫 호출 직전까지만 확인했습니다.</translation>
    </message>
    <message>
        <source>%1 was replaced just as its fixes were being applied. Run the date again.</source>
        <translation>%1 파일이 수정을 적용하는 도중에 교체되었습니다. 이 날짜를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>A row of the summary cannot be written, and it stands for more than one record that could be skipped. %1</source>
        <translation>요약의 한 행을 쓸 수 없는데, 여러 레코드를 집계한 행이라 건너뛸 수도 없습니다. %L1</translation>
    </message>
    <message>
        <source>The output %1 is a folder or a device. Give `path` the name of a file.</source>
        <translation>출력 경로(%1)가 폴더나 장치입니다. `path` 항목에 파일 이름을 지정하세요.</translation>
    </message>
    <message>
        <source>The output %1 is the step&apos;s own input. Give it another `path`.</source>
        <translation>출력 경로(%1)가 이 단계의 입력과 같습니다. 다른 `path` 값을 지정하세요.</translation>
    </message>
    <message>
        <source>The input has no records, so nothing was changed. Rerun with force (--force) to remove %1 all the same.</source>
        <translation>입력에 레코드가 없어 아무것도 바꾸지 않았습니다. 그래도 %L1을 지우려면 강제 재실행하세요.</translation>
    </message>
    <message>
        <source>The input has no records, so %1 was left as it is. Rerun with force (--force) to replace it with an empty result.</source>
        <translation>입력에 레코드가 없어 %1 파일을 그대로 두었습니다. 빈 결과로 교체하려면 강제 재실행하세요.</translation>
    </message>
    <message>
        <source>The database has its rows already. Run the date again to write the files; no row is doubled.</source>
        <translation>데이터베이스에는 이미 행이 들어갔습니다. 이 날짜를 다시 실행하면 파일을 쓰며, 행은 중복되지 않습니다.</translation>
    </message>
    <message>
        <source>The line cannot be checked. %1</source>
        <translation>이 줄을 검사할 수 없습니다. %L1</translation>
    </message>
    <message>
        <source>%1 Some outputs are already new and could not be put back. %2 The others will follow once their folder can be written.</source>
        <translation>%L1 일부 출력은 이미 새것으로 바뀌어 되돌리지 못했습니다. %L2 나머지는 폴더에 쓸 수 있게 되면 반영됩니다.</translation>
    </message>
    <message>
        <source>must be a number from 1 to 100.</source>
        <translation>1부터 100까지의 숫자여야 합니다.</translation>
    </message>
    <message>
        <source>It was tried %1 times.</source>
        <translation>%1번 시도했습니다.</translation>
    </message>
    <message>
        <source>The line looks like a total, so counting it would count the others twice. Dismiss it or, if every file ends so, set `skip_bottom`.</source>
        <translation>합계 줄로 보여, 포함하면 다른 줄을 두 번 세게 됩니다. 제외하거나, 모든 파일이 이렇게 끝난다면 `skip_bottom` 항목을 설정하세요.</translation>
    </message>
    <message>
        <source>Its text has been pruned.</source>
        <translation>내용이 정리되어 없습니다.</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot; %3.</source>
        <translation>%1 &quot;%2&quot;: %L3.</translation>
    </message>
    <message>
        <source>must be a number of records, such as 10, or a share from &quot;0%&quot; to &quot;100%&quot;.</source>
        <translation>10 같은 레코드 수이거나 &quot;0%&quot;부터 &quot;100%&quot;까지의 비율이어야 합니다.</translation>
    </message>
    <message>
        <source>the default `skip_limit` with `control` (none)</source>
        <translation>`control` 사용 시의 기본 `skip_limit`: 0건</translation>
    </message>
    <message>
        <source>%n skipped record</source>
        <translation>건너뛴 레코드 %n건</translation>
    </message>
    <message>
        <source>%n skipped records</source>
        <translation>건너뛴 레코드 %n건</translation>
    </message>
    <message>
        <source>the default `skip_limit` (1,000 records, and half of those read)</source>
        <translation>기본 `skip_limit`: 1,000건 및 읽은 것의 절반</translation>
    </message>
    <message>
        <source>Line %1 of the job does not suit this input. %2</source>
        <translation>작업 파일의 %1번 줄이 이 입력과 맞지 않습니다. %L2</translation>
    </message>
    <message>
        <source>Requests sent: %1. Not sent, as they had succeeded earlier: %2.</source>
        <translation>보낸 요청 %1건. 전에 성공해 보내지 않은 요청 %2건.</translation>
    </message>
    <message>
        <source>line %1 of %2: %3</source>
        <translation>%2 %1번 줄: %L3</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1번 줄: %L2</translation>
    </message>
    <message>
        <source>The record is on %1</source>
        <translation>해당 레코드는 %L1</translation>
    </message>
    <message>
        <source>The commonest reason (%1) is that of %2</source>
        <translation>가장 흔한 사유(%L1)의 예는 %L2</translation>
    </message>
    <message>
        <source>The record does not pass the check `%1`.</source>
        <translation>레코드가 `%1` 검사를 통과하지 못했습니다.</translation>
    </message>
    <message>
        <source>Expected `as NAME`, as in &quot;upper(name) as name&quot;.</source>
        <translation>&quot;upper(name) as name&quot;처럼 `as NAME` 부분이 필요합니다.</translation>
    </message>
    <message>
        <source>The request for line %1 succeeded in an earlier run, and is not sent again. If that was before the line was fixed, the server has not had the fix.</source>
        <translation>%1번 줄의 요청은 이전 실행에서 성공해 다시 보내지 않습니다. 줄을 수정하기 전에 보낸 것이라면 서버에는 수정이 전달되지 않았습니다.</translation>
    </message>
    <message>
        <source>On line %1: %2</source>
        <translation>%1번 줄: %L2</translation>
    </message>
    <message>
        <source>`%1` is %2 in the records, but %3 in the lookup. %4</source>
        <translation>`%1` 열이 레코드에서는 %2, 조회 대상에서는 %3 유형입니다. %L4</translation>
    </message>
    <message>
        <source>Give both the same `type` and `scale`.</source>
        <translation>양쪽의 `type`, `scale` 값을 같게 하세요.</translation>
    </message>
    <message>
        <source>Give both the same `type`.</source>
        <translation>양쪽의 `type` 값을 같게 하세요.</translation>
    </message>
    <message>
        <source>Both the records and the lookup have a column `%1`. Leave it out of the lookup&apos;s `columns` or `query`.</source>
        <translation>레코드와 조회 대상 모두에 `%1` 열이 있습니다. 조회 대상의 `columns`나 `query`에서 빼세요.</translation>
    </message>
    <message>
        <source>In the lookup: %1</source>
        <translation>조회 대상: %L1</translation>
    </message>
    <message>
        <source>The lookup cannot use line %1 of %2: %3</source>
        <translation>조회 대상 %2의 %1번 줄을 쓸 수 없습니다: %L3</translation>
    </message>
    <message>
        <source>The lookup has %1 again on line %2 of %3. Each key may be there only once.</source>
        <translation>조회 대상 %3의 %2번 줄에 %1 키가 또 있습니다. 키는 한 번만 나와야 합니다.</translation>
    </message>
    <message>
        <source>The lookup has no %1.</source>
        <translation>조회 대상에 %1 값이 없습니다.</translation>
    </message>
    <message>
        <source>No file matches %1, which the lookup needs.</source>
        <translation>조회에 필요한 %1 파일이 없습니다.</translation>
    </message>
    <message>
        <source>cannot have `missing = &quot;skip&quot;`: a lookup needs its file. For records without a match, put `missing` beside `key`.</source>
        <translation>`missing = &quot;skip&quot;` 설정은 쓸 수 없습니다. 조회에는 파일이 꼭 필요합니다. 일치하는 것이 없는 레코드에 대한 설정이라면 `missing` 항목을 `key` 옆에 두세요.</translation>
    </message>
    <message>
        <source>cannot have `archive`: a lookup&apos;s file does not belong to one date.</source>
        <translation>`archive` 항목은 쓸 수 없습니다. 조회 파일은 한 날짜의 것이 아닙니다.</translation>
    </message>
    <message>
        <source>is less than %1, the column&apos;s `min`</source>
        <translation>열의 `min` 값(%1)보다 작습니다</translation>
    </message>
    <message>
        <source>is more than %1, the column&apos;s `max`</source>
        <translation>열의 `max` 값(%1)보다 큽니다</translation>
    </message>
    <message>
        <source>does not suit this column. %1</source>
        <translation>이 열에 맞지 않습니다. %L1</translation>
    </message>
    <message>
        <source>It is text, in which 10 comes before 9. Give it a `type`.</source>
        <translation>텍스트 열에서는 10이 9보다 앞입니다. `type` 항목을 지정하세요.</translation>
    </message>
    <message>
        <source>is longer than %1, the column&apos;s `max_length`</source>
        <translation>열의 `max_length` 값(%L1)보다 깁니다</translation>
    </message>
    <message>
        <source>is not in the column&apos;s `one_of`: %1</source>
        <translation>열의 `one_of` 목록에 없습니다: %1</translation>
    </message>
    <message>
        <source>does not match the column&apos;s `pattern`, %1</source>
        <translation>열의 `pattern` 설정과 맞지 않습니다: %1</translation>
    </message>
    <message>
        <source>a column</source>
        <translation>열</translation>
    </message>
    <message>
        <source>applies only %1.</source>
        <translation>%L1만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>with `type = &quot;decimal&quot;`</source>
        <translation>`type = &quot;decimal&quot;`일 때</translation>
    </message>
    <message>
        <source>to a date or a datetime</source>
        <translation>date나 datetime에</translation>
    </message>
    <message>
        <source>to a number</source>
        <translation>숫자에</translation>
    </message>
    <message>
        <source>must be a sign such as &quot;$&quot; or a code such as &quot;EUR&quot;.</source>
        <translation>&quot;$&quot; 같은 기호이거나 &quot;EUR&quot; 같은 코드여야 합니다.</translation>
    </message>
    <message>
        <source>in a `fixed` reader</source>
        <translation>`fixed` 읽기에서</translation>
    </message>
    <message>
        <source>where the input names its columns</source>
        <translation>입력에 열 이름이 있을 때</translation>
    </message>
    <message>
        <source>is missing. In a `fixed` reader, every column needs one.</source>
        <translation>없습니다. `fixed` 읽기에서는 모든 열에 필요합니다.</translation>
    </message>
    <message>
        <source>is over the limit of 10,000 columns.</source>
        <translation>한도인 10,000열을 넘습니다.</translation>
    </message>
    <message>
        <source>is used twice: &quot;%1&quot;. Letter case and spacing do not tell columns apart.</source>
        <translation>&quot;%1&quot; 이름이 두 번 쓰였습니다. 대소문자와 공백으로는 열을 구별하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 is empty. If that is fine, give the column `required = false`.</source>
        <translation>%1 값이 비어 있습니다. 비어도 괜찮다면 열에 `required = false` 설정을 쓰세요.</translation>
    </message>
    <message>
        <source>(no value shows it)</source>
        <translation>(확인할 값 없음)</translation>
    </message>
    <message>
        <source>%1 with the %2 first</source>
        <translation>%1 열은 %L2이 먼저</translation>
    </message>
    <message>
        <source>one column</source>
        <translation>열 하나</translation>
    </message>
    <message>
        <source>separated by %1</source>
        <translation>구분자는 %L1</translation>
    </message>
    <message>
        <source>%1 is not valid text: %2. Set `encoding` to the file&apos;s, such as &quot;cp949&quot; or &quot;windows-1252&quot;.</source>
        <translation>%L1 내용이 올바른 텍스트가 아닙니다: %2. `encoding` 값을 &quot;cp949&quot;나 &quot;windows-1252&quot;처럼 파일에 맞게 설정하세요.</translation>
    </message>
    <message>
        <source>%1 has the column %2 more than once, so there is no telling which is meant.</source>
        <translation>%L1에 %2 열이 두 번 이상 있어 어느 것인지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 has no column %2. It reads: %3%4</source>
        <translation>%L1에 %2 열이 없습니다. 머리글 내용: %3%L4</translation>
    </message>
    <message>
        <source>. If the column has another name there, give it `from`, and if some files lack it, `if_absent = &quot;null&quot;`. Otherwise check `delimiter` and `header`.</source>
        <translation>. 열 이름이 다르면 `from` 항목을, 일부 파일에만 없으면 `if_absent = &quot;null&quot;` 설정을 쓰세요. 아니라면 `delimiter`, `header` 설정을 확인하세요.</translation>
    </message>
    <message>
        <source>. The first file has it. To read files that differ, list the `columns`.</source>
        <translation>. 첫 파일에는 있습니다. 서로 다른 파일을 읽으려면 `columns` 항목에 열을 적으세요.</translation>
    </message>
    <message>
        <source>%1 has `%2`, which the first file has not, so it would be lost. List the `columns` to read.</source>
        <translation>%L1에 첫 파일에는 없는 `%2` 열이 있어 잃게 됩니다. 읽을 열을 `columns` 항목에 적으세요.</translation>
    </message>
    <message>
        <source>Line %1 of %2 stands above the header (line %3), but could be a record: %4. If it is a title, set `skip_top`.</source>
        <translation>%2의 %1번 줄은 머리글(%3번 줄) 위에 있지만 레코드일 수 있습니다: %4. 제목이라면 `skip_top` 항목을 설정하세요.</translation>
    </message>
    <message>
        <source>above the header</source>
        <translation>머리글 위</translation>
    </message>
    <message>
        <source>header on line %1</source>
        <translation>머리글은 %1번 줄</translation>
    </message>
    <message>
        <source>The line repeats the header. It can be dismissed.</source>
        <translation>머리글이 반복된 줄입니다. 제외해도 됩니다.</translation>
    </message>
    <message>
        <source>would make a quote look like a separator or a space.</source>
        <translation>따옴표가 구분자나 공백과 구별되지 않게 됩니다.</translation>
    </message>
    <message>
        <source>cannot be a separator or a space.</source>
        <translation>구분자나 공백일 수 없습니다.</translation>
    </message>
    <message>
        <source>is false, so `columns` must name the fields.</source>
        <translation>false이므로 `columns` 항목에 필드 이름을 적어야 합니다.</translation>
    </message>
    <message>
        <source>commas</source>
        <translation>쉼표</translation>
    </message>
    <message>
        <source>semicolons</source>
        <translation>세미콜론</translation>
    </message>
    <message>
        <source>tabs</source>
        <translation>탭</translation>
    </message>
    <message>
        <source>%1 has only blank lines%2, where a header was expected.</source>
        <translation>%1 파일에는%L2 머리글이 있어야 할 자리에 빈 줄만 있습니다.</translation>
    </message>
    <message>
        <source>from line %1</source>
        <translation>%1번 줄부터</translation>
    </message>
    <message>
        <source>The header of %1 (line %2)</source>
        <translation>%1의 머리글(%2번 줄)</translation>
    </message>
    <message>
        <source>The header of %1 (line %2) has %3, which is not the width of its records: %4. If it is a title, set `skip_top`. Otherwise check `delimiter`, or list the `columns`.</source>
        <translation>%1의 머리글(%2번 줄)은 %L3여서 레코드의 필드 수와 다릅니다: %4. 제목이라면 `skip_top` 항목을 설정하세요. 아니라면 `delimiter` 설정을 확인하거나 `columns` 항목에 열을 적으세요.</translation>
    </message>
    <message>
        <source>%1 could be separated by %2 or by %3. Set `delimiter`.</source>
        <translation>%1 파일의 구분자가 %L2인지 %L3인지 알 수 없습니다. `delimiter` 항목을 설정하세요.</translation>
    </message>
    <message>
        <source>Line %1 of %2 is over the limit of 10,000 columns.</source>
        <translation>%2의 %1번 줄이 한도인 10,000열을 넘습니다.</translation>
    </message>
    <message>
        <source>A quote opens on this line, and is not closed at the end of its value (within 16 MiB).</source>
        <translation>이 줄에서 열린 따옴표가 값의 끝에서(16 MiB 안에) 닫히지 않습니다.</translation>
    </message>
    <message>
        <source>Text follows a closing quote. A quote inside a quoted value must be doubled or, if the file writes it as \&quot;, set `escape`.</source>
        <translation>닫는 따옴표 뒤에 글자가 있습니다. 따옴표로 감싼 값 안의 따옴표는 두 번 써야 하며, 파일이 \&quot;로 쓴다면 `escape` 항목을 설정하세요.</translation>
    </message>
    <message>
        <source>The line has %1 instead of %2.</source>
        <translation>이 줄에는 %L1가 있습니다(%2개 필요).</translation>
    </message>
    <message>
        <source>See `delimiter` or, if it is no record, `match`.</source>
        <translation>`delimiter` 설정을, 레코드가 아닌 줄이라면 `match` 설정을 확인하세요.</translation>
    </message>
    <message>
        <source>A value that holds %1 must be in quotes.</source>
        <translation>%L1 문자가 든 값은 따옴표로 감싸야 합니다.</translation>
    </message>
    <message>
        <source>a tab</source>
        <translation>탭</translation>
    </message>
    <message>
        <source>The query has two columns named `%1`. Give one another name with `as`.</source>
        <translation>쿼리에 이름이 `%1`인 열이 둘입니다. `as`로 한쪽에 다른 이름을 붙이세요.</translation>
    </message>
    <message>
        <source>The query has no column %1. %2</source>
        <translation>쿼리에 %1 열이 없습니다. %L2</translation>
    </message>
    <message>
        <source>A preview connects to no server. A dry run reads this query.</source>
        <translation>미리 보기는 서버에 연결하지 않습니다. 이 쿼리는 시험 실행에서 읽습니다.</translation>
    </message>
    <message>
        <source>Line %1 of %2 is over the limit of 100 levels of nesting.</source>
        <translation>%2의 %1번 줄이 중첩 한도인 100단계를 넘습니다.</translation>
    </message>
    <message>
        <source>The document is cut short at or after line %1 of %2: it is never closed. Get the whole file.</source>
        <translation>%2 문서가 %1번 줄이나 그 뒤에서 닫히지 않은 채 잘렸습니다. 온전한 파일을 받으세요.</translation>
    </message>
    <message>
        <source>Line %1 of %2 is over the limit of 16 MiB for one record.</source>
        <translation>%2의 %1번 줄이 레코드 하나의 한도인 16 MiB를 넘습니다.</translation>
    </message>
    <message>
        <source>The line has bytes that are not valid text. If many lines do, set `encoding` to the file&apos;s, such as &quot;cp949&quot; or &quot;windows-1252&quot;.</source>
        <translation>이 줄에 올바른 텍스트가 아닌 바이트가 있습니다. 이런 줄이 많다면 `encoding` 값을 &quot;cp949&quot;나 &quot;windows-1252&quot;처럼 파일에 맞게 설정하세요.</translation>
    </message>
    <message>
        <source>has a group named %1. Only date, count and total are checked.</source>
        <translation>%1 그룹이 있습니다. date, count, total만 대조합니다.</translation>
    </message>
    <message>
        <source>is not one of the reader&apos;s `columns`. %1</source>
        <translation>읽기의 `columns`에 없는 열입니다. %L1</translation>
    </message>
    <message>
        <source>must name an integer or decimal column, as only those add up exactly.</source>
        <translation>integer나 decimal 열이어야 합니다. 그래야 정확히 합산됩니다.</translation>
    </message>
    <message>
        <source>needs a `header`, a `trailer` or both.</source>
        <translation>`header`, `trailer` 중 적어도 하나가 필요합니다.</translation>
    </message>
    <message>
        <source>has nothing to be checked against. Give `trailer` a group (?&lt;total&gt;…).</source>
        <translation>대조할 대상이 없습니다. `trailer`에 (?&lt;total&gt;…) 그룹을 넣으세요.</translation>
    </message>
    <message>
        <source>is missing. Name the column that the group total is the sum of.</source>
        <translation>없습니다. total 그룹이 어느 열의 합계인지 지정하세요.</translation>
    </message>
    <message>
        <source>%1 has no header line.</source>
        <translation>%1 파일에 헤더 줄이 없습니다.</translation>
    </message>
    <message>
        <source>%1 has no trailer line, so it may be cut short.</source>
        <translation>%1 파일에 트레일러 줄이 없어 잘렸을 수 있습니다.</translation>
    </message>
    <message>
        <source>`control` expects %1, and its %2 line is: %3</source>
        <translation>`control` 설정의 패턴은 %1인데 %L2 줄은 다음과 같습니다: %3</translation>
    </message>
    <message>
        <source>first</source>
        <translation>첫</translation>
    </message>
    <message>
        <source>last</source>
        <translation>마지막</translation>
    </message>
    <message>
        <source>`control` expects %1.</source>
        <translation>`control` 설정의 패턴: %1.</translation>
    </message>
    <message>
        <source>The %1 of %2 says that it is for %3, but the business date is %4. Get that date&apos;s file.</source>
        <translation>%2의 %L1 줄에 적힌 날짜는 %3인데 업무일은 %4입니다. 그 날짜의 파일을 받으세요.</translation>
    </message>
    <message>
        <source>The control lines are in order.</source>
        <translation>대조 줄에 이상이 없습니다.</translation>
    </message>
    <message>
        <source>(%1 filtered or dismissed)</source>
        <translation>(걸러지거나 제외된 %1건 포함)</translation>
    </message>
    <message>
        <source>. If the count takes in the control lines, give `control` `counts_itself = true`</source>
        <translation>. 건수에 대조 줄이 포함된다면 `control`에 `counts_itself = true` 설정을 쓰세요</translation>
    </message>
    <message>
        <source>%1 adds up to %2</source>
        <translation>%1 열의 합계는 %2입니다</translation>
    </message>
    <message>
        <source>In the %1 of %2, the %3 &quot;%4&quot; %5.</source>
        <translation>%2의 %L1 줄에 적힌 %3 &quot;%4&quot;: %L5.</translation>
    </message>
    <message>
        <source>cannot be read. Give `control` a `date_format`</source>
        <translation>읽을 수 없습니다. `control`에 `date_format` 항목을 지정하세요</translation>
    </message>
    <message>
        <source>Fix the skipped lines, or get the file again from its sender.</source>
        <translation>건너뛴 줄을 수정하거나, 보낸 곳에서 파일을 다시 받으세요.</translation>
    </message>
    <message>
        <source>Get the file again from its sender.</source>
        <translation>보낸 곳에서 파일을 다시 받으세요.</translation>
    </message>
    <message>
        <source>Check the %1 that had a fix, or get the file again from its sender.</source>
        <translation>수정한 %L1을 확인하거나, 보낸 곳에서 파일을 다시 받으세요.</translation>
    </message>
    <message>
        <source>The %1 of %2 gives a %3 of %4, but %5. %6</source>
        <translation>%2의 %L1 줄에 적힌 %3 값은 %4인데 %L5. %L6</translation>
    </message>
    <message>
        <source>%n line</source>
        <translation>%n줄</translation>
    </message>
    <message>
        <source>%n lines</source>
        <translation>%n줄</translation>
    </message>
    <message>
        <source>%1 seems to be a copy of %2, so their records would count twice. Take one of them away or, if both count, give it a name of its own.</source>
        <translation>%1 파일이 %2 파일의 사본으로 보여 레코드를 두 번 세게 됩니다. 하나를 치우거나, 둘 다 필요하다면 다른 이름을 붙이세요.</translation>
    </message>
    <message>
        <source>It has the same content as %1.</source>
        <translation>%1 파일과 내용이 같습니다.</translation>
    </message>
    <message>
        <source>cannot hold {run_id}, as no rerun would find the file.</source>
        <translation>{run_id}를 쓸 수 없습니다. 재실행할 때 파일을 찾지 못합니다.</translation>
    </message>
    <message>
        <source>applies only if `path` has a `*`.</source>
        <translation>`path`에 `*`가 있을 때만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 has %2, and `min_records` asks for at least %3.</source>
        <translation>%1 파일은 %L2인데 `min_records` 설정은 최소 %3건을 요구합니다.</translation>
    </message>
    <message>
        <source>The files have %1, and `min_records` asks for at least %2.</source>
        <translation>파일 전체가 %L1인데 `min_records` 설정은 최소 %2건을 요구합니다.</translation>
    </message>
    <message>
        <source>Check that the input is complete.</source>
        <translation>입력이 온전한지 확인하세요.</translation>
    </message>
    <message>
        <source>Passed over for having 0 bytes: %1</source>
        <translation>0바이트여서 무시함: %1</translation>
    </message>
    <message>
        <source>Nothing is noted of %1 and the files after it.</source>
        <translation>%1 및 그 뒤의 파일에 대한 참고 사항은 생략합니다.</translation>
    </message>
    <message>
        <source>%1 absent, so null</source>
        <translation>%1 열이 없어 빈 값으로 둠</translation>
    </message>
    <message>
        <source>Passed over %1 %2: %3</source>
        <translation>%L1 무시함(%L2): %3</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1번 줄</translation>
    </message>
    <message>
        <source>a line</source>
        <translation>한 줄</translation>
    </message>
    <message>
        <source>Passed over %1: %2</source>
        <translation>%L1 무시함: %2</translation>
    </message>
    <message>
        <source>%n other column</source>
        <translation>그 밖의 열 %n개</translation>
    </message>
    <message>
        <source>%n other columns</source>
        <translation>그 밖의 열 %n개</translation>
    </message>
    <message>
        <source>To read it as it is, its name must end in .gz, .zst or .zip.</source>
        <translation>그대로 읽으려면 이름이 .gz, .zst, .zip 중 하나로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>it is a workbook or another office document. Save it as CSV.</source>
        <translation>통합 문서나 다른 오피스 문서입니다. CSV로 저장하세요.</translation>
    </message>
    <message>
        <source>it is a zip archive or a workbook. Save a workbook as CSV.%1</source>
        <translation>zip 압축 파일이나 통합 문서입니다. 통합 문서라면 CSV로 저장하세요.%L1</translation>
    </message>
    <message>
        <source>it is compressed with %1.%2</source>
        <translation>%1 방식으로 압축되어 있습니다.%L2</translation>
    </message>
    <message>
        <source>it is a PDF. Ask for the data as CSV.</source>
        <translation>PDF입니다. 데이터를 CSV로 요청하세요.</translation>
    </message>
    <message>
        <source>it is a tar archive. Unpack it in an earlier step.</source>
        <translation>tar 묶음 파일입니다. 앞 단계에서 푸세요.</translation>
    </message>
    <message>
        <source>it has NUL characters. If it is UTF-16, set `encoding = &quot;utf-16le&quot;`.</source>
        <translation>NUL 문자가 있습니다. UTF-16이라면 `encoding = &quot;utf-16le&quot;` 설정을 쓰세요.</translation>
    </message>
    <message>
        <source>%1 is not a text file: %2</source>
        <translation>%1 파일은 텍스트 파일이 아닙니다: %L2</translation>
    </message>
    <message>
        <source>encoding %1</source>
        <translation>인코딩 %1</translation>
    </message>
    <message>
        <source>by `skip_top`</source>
        <translation>`skip_top` 설정</translation>
    </message>
    <message>
        <source>by `skip_bottom`</source>
        <translation>`skip_bottom` 설정</translation>
    </message>
    <message>
        <source>Passed over %1.</source>
        <translation>%L1 무시함.</translation>
    </message>
    <message>
        <source>Settled from the file: %1.</source>
        <translation>파일을 보고 판단함: %L1.</translation>
    </message>
    <message>
        <source>%n more line</source>
        <translation>그 밖의 %n줄</translation>
    </message>
    <message>
        <source>%n more lines</source>
        <translation>그 밖의 %n줄</translation>
    </message>
    <message>
        <source>The text is over the limit of 100 levels of nesting.</source>
        <translation>텍스트가 중첩 한도인 100단계를 넘습니다.</translation>
    </message>
    <message>
        <source>The text is over the limit of 16 MiB for one record.</source>
        <translation>텍스트가 레코드 하나의 한도인 16 MiB를 넘습니다.</translation>
    </message>
    <message>
        <source>The line does not fit the reader&apos;s `match`. To leave the record out, dismiss it.</source>
        <translation>이 줄은 읽기의 `match` 설정에 맞지 않습니다. 레코드를 빼려면 제외하세요.</translation>
    </message>
    <message>
        <source>The line is blank. To leave the record out, dismiss it.</source>
        <translation>빈 줄입니다. 레코드를 빼려면 제외하세요.</translation>
    </message>
    <message>
        <source>The text holds %1 records instead of one.</source>
        <translation>텍스트에 레코드가 하나가 아니라 %1건 있습니다.</translation>
    </message>
    <message>
        <source>%1 ends in the middle of a character. Check each `width`, and `widths_in`.</source>
        <translation>%1 열이 글자 중간에서 끝납니다. 각 `width` 값과 `widths_in` 설정을 확인하세요.</translation>
    </message>
    <message>
        <source>The line is %1 long instead of %2. %3%4</source>
        <translation>줄 길이가 %L1입니다(기준 %2). %L3%L4</translation>
    </message>
    <message>
        <source>If the file&apos;s lines have lost the spaces at their ends, set `short_lines = &quot;pad&quot;`.</source>
        <translation>파일의 줄 끝 공백이 빠진 것이라면 `short_lines = &quot;pad&quot;` 설정을 쓰세요.</translation>
    </message>
    <message>
        <source>If it is not a record, leave it out with `skip_top`, `skip_bottom` or `match`.</source>
        <translation>레코드가 아니라면 `skip_top`, `skip_bottom`, `match` 설정으로 빼세요.</translation>
    </message>
    <message>
        <source>Check `encoding` and `widths_in`, as it has letters that may take more than one byte.</source>
        <translation>여러 바이트를 차지하는 글자가 있으니 `encoding`, `widths_in` 설정을 확인하세요.</translation>
    </message>
    <message>
        <source>is missing. List every field of a line in order, each with its `width`.</source>
        <translation>없습니다. 한 줄의 모든 필드를 순서대로, 각각의 `width` 값과 함께 적으세요.</translation>
    </message>
    <message>
        <source>Line %1 of %2 has &quot;%3&quot; where %4.</source>
        <translation>%2의 %1번 줄, &quot;%3&quot; 부분: %L4.</translation>
    </message>
    <message>
        <source>`records` expects an object that has &quot;%1&quot;</source>
        <translation>`records` 설정에 따라 &quot;%1&quot; 키가 있는 객체가 와야 합니다</translation>
    </message>
    <message>
        <source>a colon was expected</source>
        <translation>콜론이 와야 합니다</translation>
    </message>
    <message>
        <source>a key was expected</source>
        <translation>키가 와야 합니다</translation>
    </message>
    <message>
        <source>%1 has no &quot;%2&quot;, which `records` names. %3</source>
        <translation>%1 파일에 `records` 설정의 &quot;%2&quot; 키가 없습니다. %L3</translation>
    </message>
    <message>
        <source>`records` expects an array</source>
        <translation>`records` 설정에 따라 배열이 와야 합니다</translation>
    </message>
    <message>
        <source>the end of the records was expected</source>
        <translation>레코드의 끝이 와야 합니다</translation>
    </message>
    <message>
        <source>%1 has &quot;%2&quot; more than once, so there is no telling which `records` means.</source>
        <translation>%1 파일에 &quot;%2&quot; 키가 두 번 이상 있어 `records` 설정이 어느 것을 뜻하는지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>the document should close, so some of its records may be damaged</source>
        <translation>문서가 닫혀야 할 자리여서 일부 레코드가 손상되었을 수 있습니다</translation>
    </message>
    <message>
        <source>the document has ended, so some of its records would not be read</source>
        <translation>문서가 이미 끝난 뒤여서 일부 레코드를 읽지 못하게 됩니다</translation>
    </message>
    <message>
        <source>The record is not valid JSON: a quote, a bracket or a comma is missing, or is one too many.</source>
        <translation>올바른 JSON이 아닙니다. 따옴표, 괄호, 쉼표가 빠졌거나 하나 더 있습니다.</translation>
    </message>
    <message>
        <source>The record is not a JSON object, which stands between { and }.</source>
        <translation>레코드가 {와 } 사이에 놓인 JSON 객체가 아닙니다.</translation>
    </message>
    <message>
        <source>an array of records</source>
        <translation>레코드 배열</translation>
    </message>
    <message>
        <source>one record after another</source>
        <translation>레코드가 차례로 나열됨</translation>
    </message>
    <message>
        <source>If the records are in an array inside the document, name it with `records`.</source>
        <translation>레코드가 문서 안쪽의 배열에 있다면 `records` 항목에 지정하세요.</translation>
    </message>
    <message>
        <source>The record is not valid JSON: %1.</source>
        <translation>올바른 JSON이 아닙니다: %L1.</translation>
    </message>
    <message>
        <source>a text has a tab or another control character that is not escaped</source>
        <translation>텍스트에 이스케이프하지 않은 탭이나 제어 문자가 있습니다</translation>
    </message>
    <message>
        <source>a text has a backslash that starts no valid escape</source>
        <translation>텍스트에 올바른 이스케이프가 아닌 백슬래시가 있습니다</translation>
    </message>
    <message>
        <source>a value is not a number, true, false or null, and has no quotes</source>
        <translation>숫자, true, false, null이 아닌 값에 따옴표가 없습니다</translation>
    </message>
    <message>
        <source>a comma, a colon, a quote or a value is missing, or is one too many</source>
        <translation>쉼표, 콜론, 따옴표, 값이 빠졌거나 하나 더 있습니다</translation>
    </message>
    <message>
        <source>The record has bytes that are not valid text.</source>
        <translation>레코드에 올바른 텍스트가 아닌 바이트가 있습니다.</translation>
    </message>
    <message>
        <source>Record %1 of the %2 has %3 for %4.</source>
        <translation>%2의 %1번째 레코드는 %L4에 %L3입니다.</translation>
    </message>
    <message>
        <source>Record %1 of the %2 is over the limit of 16 MiB.</source>
        <translation>%2의 %1번째 레코드가 한도인 16 MiB를 넘습니다.</translation>
    </message>
    <message>
        <source>%n column</source>
        <translation>열 %n개</translation>
    </message>
    <message>
        <source>%n columns</source>
        <translation>열 %n개</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked (%2). It is cut short, damaged, encrypted or not what its name says. Get the file again.</source>
        <translation>%1 파일의 압축을 풀 수 없습니다(%L2). 잘렸거나, 손상되었거나, 암호화되었거나, 이름과 형식이 다릅니다. 파일을 다시 받으세요.</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>너무 일찍 끝남</translation>
    </message>
    <message>
        <source>it has no Zstandard header</source>
        <translation>Zstandard 헤더가 없음</translation>
    </message>
    <message>
        <source>%1 holds %2. Only a zip file with one can be read as it is. Unpack it in an earlier step, and read its files with `*`.</source>
        <translation>%1 안에 %L2. 파일이 하나뿐인 zip만 그대로 읽을 수 있습니다. 앞 단계에서 압축을 풀고 `*`로 파일을 읽으세요.</translation>
    </message>
    <message>
        <source>several files</source>
        <translation>파일이 여러 개 있습니다</translation>
    </message>
    <message>
        <source>no file</source>
        <translation>파일이 없습니다</translation>
    </message>
    <message>
        <source>%1 changed while it was being read. Run the job again once the file is complete.</source>
        <translation>%1 파일이 읽는 도중에 바뀌었습니다. 파일이 완성된 뒤에 다시 실행하세요.</translation>
    </message>
    <message>
        <source>The lines above the records of %1 are over the limit of 16 MiB.</source>
        <translation>%1의 레코드 위에 있는 줄이 한도인 16 MiB를 넘습니다.</translation>
    </message>
    <message>
        <source>The lines below the records of %1 are over the limit of 1 MiB.</source>
        <translation>%1의 레코드 아래에 있는 줄이 한도인 1 MiB를 넘습니다.</translation>
    </message>
    <message>
        <source>Cannot decode the input (%1). Check `encoding`.</source>
        <translation>입력을 해독할 수 없습니다(%1). `encoding` 설정을 확인하세요.</translation>
    </message>
    <message>
        <source>The record has %1 more than once, so there is no telling which is meant.</source>
        <translation>레코드에 %1 항목이 두 번 이상 있어 어느 것인지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>The record has &quot;%1&quot;, which the first records have not, so it would be lost. List the `columns` to read.</source>
        <translation>처음 레코드들에는 없는 &quot;%1&quot; 항목이 있어 잃게 됩니다. 읽을 열을 `columns` 항목에 적으세요.</translation>
    </message>
    <message>
        <source>The first records of %1 are over the limit of 10,000 columns.</source>
        <translation>%1의 처음 레코드들이 한도인 10,000열을 넘습니다.</translation>
    </message>
    <message>
        <source>None of the first records of %1 has %2.%3 If the column has another name there, give it `from`, and if some files lack it, `if_absent = &quot;null&quot;`. %4</source>
        <translation>%1의 처음 레코드들에 %2 항목이 없습니다.%L3 열 이름이 다르면 `from` 항목을, 일부 파일에만 없으면 `if_absent = &quot;null&quot;` 설정을 쓰세요. %L4</translation>
    </message>
    <message>
        <source>They have: %1.</source>
        <translation>있는 항목: %1.</translation>
    </message>
    <message>
        <source>The record is not valid XML: its end tag is missing.</source>
        <translation>올바른 XML이 아닙니다. 끝 태그가 없습니다.</translation>
    </message>
    <message>
        <source>The record is not valid XML: its start tag is missing.</source>
        <translation>올바른 XML이 아닙니다. 시작 태그가 없습니다.</translation>
    </message>
    <message>
        <source>%1 does not start as an XML document does, with an element in its first 16 MiB: %2</source>
        <translation>%1 파일은 처음 16 MiB 안에 요소가 없어 XML 문서로 보이지 않습니다: %2</translation>
    </message>
    <message>
        <source>%1 has no &lt;%2&gt;. Its elements are: %3. Check the file and `record`. If a day may have no records, set `min_records = 0`.</source>
        <translation>%1 파일에 &lt;%2&gt; 요소가 없습니다. 있는 요소: %3. 파일과 `record` 설정을 확인하세요. 레코드가 없는 날도 있다면 `min_records = 0` 설정을 쓰세요.</translation>
    </message>
    <message>
        <source>no &lt;%1&gt; in it</source>
        <translation>&lt;%1&gt; 요소 없음</translation>
    </message>
    <message>
        <source>must be just the name of an element, such as &quot;order&quot;.</source>
        <translation>&quot;order&quot;처럼 요소의 이름만 적어야 합니다.</translation>
    </message>
    <message>
        <source>The record has another record inside it, which would be lost.</source>
        <translation>레코드 안에 다른 레코드가 있어 잃게 됩니다.</translation>
    </message>
    <message>
        <source>The record is not valid XML: %1.</source>
        <translation>올바른 XML이 아닙니다: %L1.</translation>
    </message>
    <message>
        <source>it has an entity other than &amp;amp; &amp;lt; &amp;gt; &amp;quot; and &amp;apos;, and those are never expanded</source>
        <translation>&amp;amp; &amp;lt; &amp;gt; &amp;quot; &amp;apos; 외의 엔터티가 있으며, 그런 엔터티는 확장하지 않습니다</translation>
    </message>
    <message>
        <source>it has a character that may not stand there. In a value, &amp; is written &amp;amp; and &lt; is &amp;lt;</source>
        <translation>그 자리에 올 수 없는 문자가 있습니다. 값 안에서 &amp;는 &amp;amp;, &lt;는 &amp;lt;로 적습니다</translation>
    </message>
    <message>
        <source>an end tag is missing, or does not match its start tag</source>
        <translation>끝 태그가 없거나 시작 태그와 맞지 않습니다</translation>
    </message>
    <message>
        <source>The name of %1 must end in one of %2, which says its format.</source>
        <translation>%1 파일의 이름은 형식을 나타내는 %2 중 하나로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. If another program has it open, close it there.</source>
        <translation>%1 파일을 쓸 수 없습니다: %2. 다른 프로그램에서 열려 있다면 닫으세요.</translation>
    </message>
    <message>
        <source>%1 is a file of the job %2, so nothing was exported. Choose another name or folder.</source>
        <translation>%1 파일은 %2 작업이 쓰는 파일이라 내보내지 않았습니다. 다른 이름이나 폴더를 고르세요.</translation>
    </message>
    <message>
        <source>This program cannot draw a PDF.</source>
        <translation>이 프로그램은 PDF를 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>Skipped lines are exported to a file whose name ends in .csv or .xlsx.</source>
        <translation>건너뛴 줄은 이름이 .csv나 .xlsx로 끝나는 파일로 내보냅니다.</translation>
    </message>
    <message>
        <source>Pruned %1, as the settings ask.</source>
        <translation>설정에 따라 정리했습니다: %L1.</translation>
    </message>
    <message>
        <source>its rows would go over those that %1 has written to %2.</source>
        <translation>이 날짜의 행이 %1 실행에서 %L2에 쓴 행을 덮어쓰게 됩니다.</translation>
    </message>
    <message>
        <source>It is waiting for %1.</source>
        <translation>%1 작업을 기다리고 있습니다.</translation>
    </message>
    <message>
        <source>It is still running.</source>
        <translation>아직 실행 중입니다.</translation>
    </message>
    <message>
        <source>Its last run failed.</source>
        <translation>마지막 실행이 실패했습니다.</translation>
    </message>
    <message>
        <source>Its last run was stopped.</source>
        <translation>마지막 실행이 중지되었습니다.</translation>
    </message>
    <message>
        <source>Its last run was interrupted.</source>
        <translation>마지막 실행이 비정상 종료되었습니다.</translation>
    </message>
    <message>
        <source>Its file is there, but has not been processed.</source>
        <translation>파일은 도착했지만 처리되지 않았습니다.</translation>
    </message>
    <message>
        <source>It has not run.</source>
        <translation>실행되지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 has not arrived.</source>
        <translation>%1 파일이 도착하지 않았습니다.</translation>
    </message>
    <message>
        <source>It was due while no scheduler was running, and is further back than `catch_up` goes. Run it by hand.</source>
        <translation>스케줄러가 꺼져 있는 동안 예정되었고 `catch_up` 범위보다 오래되었습니다. 직접 실행하세요.</translation>
    </message>
    <message>
        <source>It was not done by %1 on %2. %3</source>
        <translation>%2 %1까지 완료되지 않았습니다. %L3</translation>
    </message>
    <message>
        <source>Its schedule starts nothing until this is put right.</source>
        <translation>이 문제를 고칠 때까지 일정에 따른 실행이 없습니다.</translation>
    </message>
    <message>
        <source>Its input is still being written after an hour.</source>
        <translation>한 시간이 지나도 입력 파일이 아직 쓰이는 중입니다.</translation>
    </message>
    <message>
        <source>The scheduler is ending, and stops %1. The next one resumes it.</source>
        <translation>스케줄러가 종료되어 %1 작업을 중지합니다. 다음 스케줄러가 이어서 실행합니다.</translation>
    </message>
    <message>
        <source>It was not started, as %1 Run it by hand if that is right.</source>
        <translation>시작하지 않았습니다. %L1 문제가 없다면 직접 실행하세요.</translation>
    </message>
    <message>
        <source>Another file has come since this date was processed. With no date in its name it counts as the next date&apos;s, unless that date&apos;s own replaces it. If several come in a day, make the job `repeatable`.</source>
        <translation>이 날짜를 처리한 뒤에 다른 파일이 왔습니다. 이름에 날짜가 없어, 다음 날짜의 파일로 교체되지 않는 한 다음 날짜의 것으로 봅니다. 하루에 여러 번 온다면 작업에 `repeatable` 항목을 설정하세요.</translation>
    </message>
    <message>
        <source>it was interrupted %1 times in a row.</source>
        <translation>연속으로 %1번 비정상 종료되었습니다.</translation>
    </message>
    <message>
        <source>its input has no date in its name, and came at a time when it could be another date&apos;s.</source>
        <translation>입력 파일의 이름에 날짜가 없고, 다른 날짜의 것일 수도 있는 시각에 도착했습니다.</translation>
    </message>
    <message>
        <source>its date is more than a week ahead.</source>
        <translation>날짜가 일주일 넘게 미래입니다.</translation>
    </message>
    <message>
        <source>could not be started: %1</source>
        <translation>시작하지 못했습니다: %1</translation>
    </message>
    <message>
        <source>was ended, as it took longer than its `timeout`</source>
        <translation>`timeout` 값보다 오래 걸려 종료했습니다</translation>
    </message>
    <message>
        <source>exited with code %1</source>
        <translation>종료 코드가 %1입니다</translation>
    </message>
    <message>
        <source>crashed or was killed</source>
        <translation>비정상 종료되었거나 강제 종료되었습니다</translation>
    </message>
    <message>
        <source>The command %1 %2.%3</source>
        <translation>%1 명령: %L2.%L3</translation>
    </message>
    <message>
        <source>Its last line was: %1</source>
        <translation>마지막 출력: %1</translation>
    </message>
    <message>
        <source>Cannot %1 %2: %3.</source>
        <translation>%2 %L1에 실패했습니다: %3.</translation>
    </message>
    <message>
        <source>make</source>
        <translation>만들기</translation>
    </message>
    <message>
        <source>keep a copy of</source>
        <translation>사본 보관</translation>
    </message>
    <message>
        <source>set the permissions of</source>
        <translation>권한 설정</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>make the folder</source>
        <translation>폴더 만들기</translation>
    </message>
    <message>
        <source>reach</source>
        <translation>접근</translation>
    </message>
    <message>
        <source>The run was stopped.</source>
        <translation>실행이 중지되었습니다.</translation>
    </message>
    <message>
        <source>there is no application</source>
        <translation>애플리케이션이 없음</translation>
    </message>
    <message>
        <source>it gives no reason</source>
        <translation>원인을 알려 주지 않음</translation>
    </message>
    <message>
        <source>it does not answer</source>
        <translation>응답이 없음</translation>
    </message>
    <message>
        <source>The keychain did not take the password (%1).</source>
        <translation>키체인에 비밀번호를 넣지 못했습니다(%L1).</translation>
    </message>
    <message>
        <source>The keys of %1 need more than the %2 MB that `key_memory_mb` allows. Raise it, or use fewer or shorter keys.</source>
        <translation>%L1의 키에 `key_memory_mb` 설정의 %2 MB보다 많은 메모리가 필요합니다. 값을 늘리거나 키를 더 적고 짧게 하세요.</translation>
    </message>
    <message>
        <source>read</source>
        <translation>읽기</translation>
    </message>
    <message>
        <source>write</source>
        <translation>쓰기</translation>
    </message>
    <message>
        <source>lock</source>
        <translation>잠그기</translation>
    </message>
    <message>
        <source>replace</source>
        <translation>교체</translation>
    </message>
    <message>
        <source>Cannot %1 %2, as another program has it open. Close it there.</source>
        <translation>%2 파일이 다른 프로그램에서 열려 있어 %L1에 실패했습니다. 그 프로그램에서 닫으세요.</translation>
    </message>
    <message>
        <source>The secret &quot;%1&quot; is not set. Set the variable %2, or store it in the keychain under the service Batchdesk.</source>
        <translation>&quot;%1&quot; 비밀 값이 설정되지 않았습니다. %2 환경 변수를 설정하거나 키체인의 Batchdesk 서비스에 저장하세요.</translation>
    </message>
    <message>
        <source>The environment variable %1 is not set.</source>
        <translation>%1 환경 변수가 설정되지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 has a mistake on line %2, which the window and `batchdesk-cli check` show.</source>
        <translation>%1 파일의 %2번 줄에 오류가 있습니다. 창이나 `batchdesk-cli check` 명령에서 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>must start with the program, which a param cannot choose.</source>
        <translation>프로그램으로 시작해야 하며, 프로그램은 매개변수로 정할 수 없습니다.</translation>
    </message>
    <message>
        <source>The rest of the command&apos;s output is not kept.</source>
        <translation>명령의 나머지 출력은 보관하지 않습니다.</translation>
    </message>
    <message>
        <source>Deleted %1.</source>
        <translation>%1 파일을 삭제했습니다.</translation>
    </message>
    <message>
        <source>%1, so it was left.</source>
        <translation>%L1. 그래서 그대로 두었습니다.</translation>
    </message>
    <message>
        <source>%1, so it was not deleted.</source>
        <translation>%L1. 그래서 삭제하지 않았습니다.</translation>
    </message>
    <message>
        <source>Deleted %1 in all.</source>
        <translation>모두 %L1를 삭제했습니다.</translation>
    </message>
    <message>
        <source>%n file</source>
        <translation>파일 %n개</translation>
    </message>
    <message>
        <source>%n files</source>
        <translation>파일 %n개</translation>
    </message>
    <message>
        <source>The request was answered with %1.</source>
        <translation>요청의 응답 코드는 %1입니다.</translation>
    </message>
    <message>
        <source>An earlier attempt has committed these statements already.</source>
        <translation>이 문장들은 이전 시도에서 이미 커밋되었습니다.</translation>
    </message>
    <message>
        <source>The statements changed %1.</source>
        <translation>문장들이 %L1을 바꿨습니다.</translation>
    </message>
    <message>
        <source>%1 Some of the statements may have taken effect, so they were not tried again.</source>
        <translation>%L1 일부 문장이 이미 반영되었을 수 있어 다시 시도하지 않았습니다.</translation>
    </message>
    <message>
        <source>The SQL begins a transaction and does not commit it, so that was rolled back.</source>
        <translation>SQL이 트랜잭션을 시작하고 커밋하지 않아 롤백했습니다.</translation>
    </message>
    <message>
        <source>has no statement.</source>
        <translation>문장이 없습니다.</translation>
    </message>
    <message>
        <source>%n row</source>
        <translation>%n행</translation>
    </message>
    <message>
        <source>%n rows</source>
        <translation>%n행</translation>
    </message>
    <message>
        <source>%1 is not there, or is not a file.</source>
        <translation>%1 파일이 없거나 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>%1 is a folder. End `to` with a slash, or give it the name of a file.</source>
        <translation>%1 경로는 폴더입니다. `to` 값을 슬래시로 끝내거나 파일 이름을 지정하세요.</translation>
    </message>
    <message>
        <source>`from` and `to` are both %1.</source>
        <translation>`from`, `to` 값이 모두 %1입니다.</translation>
    </message>
    <message>
        <source>%1, so it was not replaced.</source>
        <translation>%L1. 그래서 교체하지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 has been moved to %2 already.</source>
        <translation>%1 파일은 이미 %2 위치로 옮겨졌습니다.</translation>
    </message>
    <message>
        <source>%1, so it was not moved.</source>
        <translation>%L1. 그래서 옮기지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 exists and differs from %2. Nothing is ever moved over another file; put that one elsewhere.</source>
        <translation>%1 파일이 이미 있고 %2 파일과 다릅니다. 다른 파일을 덮어쓰며 옮기지는 않으니 그 파일을 다른 곳에 두세요.</translation>
    </message>
    <message>
        <source>%1 did not arrive within the task&apos;s `timeout`.</source>
        <translation>%1 파일이 태스크의 `timeout` 안에 도착하지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 was still being written at the end of the task&apos;s `timeout`.</source>
        <translation>%1 파일이 태스크의 `timeout` 시간이 끝날 때까지 쓰이는 중이었습니다.</translation>
    </message>
    <message>
        <source>a number with a fraction</source>
        <translation>소수</translation>
    </message>
    <message>
        <source>Use straight quotes (&quot;), not curly ones.</source>
        <translation>둥근 따옴표 대신 곧은 따옴표(&quot;)를 쓰세요.</translation>
    </message>
    <message>
        <source>Write paths with forward slashes.</source>
        <translation>경로는 슬래시(/)로 적으세요.</translation>
    </message>
    <message>
        <source>The file is not UTF-8. Save it as UTF-8.</source>
        <translation>파일이 UTF-8이 아닙니다. UTF-8로 저장하세요.</translation>
    </message>
    <message>
        <source>That change cannot be made to the file as it is laid out. Make it in the TOML.</source>
        <translation>지금의 파일 구성에서는 그렇게 바꿀 수 없습니다. TOML에서 직접 바꾸세요.</translation>
    </message>
    <message>
        <source>An alert may not have been sent. %1</source>
        <translation>보내지 못한 알림이 있을 수 있습니다. %L1</translation>
    </message>
    <message>
        <source>An alert was not sent.</source>
        <translation>알림을 보내지 못했습니다.</translation>
    </message>
    <message>
        <source>An alert is waiting to be sent.</source>
        <translation>보내기를 기다리는 알림이 있습니다.</translation>
    </message>
    <message>
        <source>%1 was not archived, as another job may still have to read it.</source>
        <translation>%1 파일은 다른 작업이 아직 읽어야 할 수 있어 보관 폴더로 옮기지 않았습니다.</translation>
    </message>
    <message>
        <source>The input was not archived. %1 Running the date again tries once more.</source>
        <translation>입력을 보관 폴더로 옮기지 못했습니다. %L1 이 날짜를 다시 실행하면 한 번 더 시도합니다.</translation>
    </message>
    <message>
        <source>`archive` is the folder that %1 is in.</source>
        <translation>`archive` 값이 %1 파일이 있는 폴더와 같습니다.</translation>
    </message>
    <message>
        <source>Another file has just taken the name %1.</source>
        <translation>방금 다른 파일이 %1 이름을 차지했습니다.</translation>
    </message>
    <message>
        <source>%1 is an input that no step has read as it now is</source>
        <translation>%1 파일은 지금 내용 그대로는 아직 어느 단계도 읽지 않은 입력입니다</translation>
    </message>
    <message>
        <source>%1 may be an unread input of jobs/%2.toml, which has a mistake</source>
        <translation>%1 파일은 오류가 있는 jobs/%2.toml 작업이 아직 읽지 않은 입력일 수 있습니다</translation>
    </message>
    <message>
        <source>The input folder %1 cannot be reached, so there is no telling whether %2 has arrived. Check that the folder exists and its drive is connected.</source>
        <translation>입력 폴더 %1에 접근할 수 없어 %2 파일이 도착했는지 알 수 없습니다. 폴더가 있는지, 드라이브가 연결되어 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>No file matches %1.</source>
        <translation>%1에 맞는 파일이 없습니다.</translation>
    </message>
    <message>
        <source>No new file matches %1.</source>
        <translation>%1에 맞는 새 파일이 없습니다.</translation>
    </message>
    <message>
        <source>The input %1 is a folder or a device. Give `path` the name of a file.</source>
        <translation>입력 경로(%1)가 폴더나 장치입니다. `path` 항목에 파일 이름을 지정하세요.</translation>
    </message>
    <message>
        <source>%1 is empty (0 bytes).</source>
        <translation>%1 파일이 비어 있습니다(0바이트).</translation>
    </message>
    <message>
        <source>%1 is still the file that was loaded for %2.</source>
        <translation>%1 파일은 %2 날짜로 적재했던 파일 그대로입니다.</translation>
    </message>
    <message>
        <source>The param %1 was &quot;%2&quot; when this date was processed, and is now &quot;%3&quot;.</source>
        <translation>%1 매개변수가 이 날짜를 처리할 때는 &quot;%2&quot;였는데 지금은 &quot;%3&quot;입니다.</translation>
    </message>
    <message>
        <source>The program ended before the run did. No file is half written. Run the date again.</source>
        <translation>실행이 끝나기 전에 프로그램이 종료되었습니다. 쓰다 만 파일은 없습니다. 이 날짜를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>%1 has arrived since this date was processed.</source>
        <translation>%1 파일이 이 날짜를 처리한 뒤에 도착했습니다.</translation>
    </message>
    <message>
        <source>%1 has changed since this date was processed.</source>
        <translation>%1 파일이 이 날짜를 처리한 뒤에 바뀌었습니다.</translation>
    </message>
    <message>
        <source>If it is now a later date&apos;s file, run that date instead.</source>
        <translation>이제 이후 날짜의 파일이라면 그 날짜를 실행하세요.</translation>
    </message>
    <message>
        <source>The job %1 has run this date again since it was processed here.</source>
        <translation>여기서 처리한 뒤에 %1 작업이 이 날짜를 다시 실행했습니다.</translation>
    </message>
    <message>
        <source>It is a day off.</source>
        <translation>휴무일입니다.</translation>
    </message>
    <message>
        <source>This job needs %1 to process the date first.</source>
        <translation>%1 작업이 이 날짜를 먼저 처리해야 합니다.</translation>
    </message>
    <message>
        <source>%1 Rerun with force (--force) to run the date from its first step.</source>
        <translation>%L1 첫 단계부터 실행하려면 강제 재실행하세요.</translation>
    </message>
    <message>
        <source>Nothing was run, as %1 has been loaded and has gone, and nothing new has taken its place.</source>
        <translation>%1 파일은 적재된 뒤 없어졌고 새 파일도 오지 않아 아무것도 실행하지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 is gone, cannot be reached, or no longer holds this date&apos;s records, so nothing was changed. Put back the file that the date was processed from, or a corrected one under the same name.</source>
        <translation>%1 파일이 없거나, 접근할 수 없거나, 더는 이 날짜의 레코드를 담고 있지 않아 아무것도 바꾸지 않았습니다. 이 날짜를 처리했던 파일이나 정정한 파일을 같은 이름으로 되돌려 놓으세요.</translation>
    </message>
    <message>
        <source>%1 was written by the job %2. Give each job its own `path`. Rerun with force (--force) to replace the file.</source>
        <translation>%1 파일은 %2 작업이 쓴 것입니다. 작업마다 다른 `path` 값을 지정하세요. 파일을 교체하려면 강제 재실행하세요.</translation>
    </message>
    <message>
        <source>Already processed. Rerun with force (--force) to run it again.</source>
        <translation>이미 처리되었습니다. 다시 실행하려면 강제 재실행하세요.</translation>
    </message>
    <message>
        <source>%1 is gone</source>
        <translation>%1 파일이 없어졌습니다</translation>
    </message>
    <message>
        <source>%1 are gone</source>
        <translation>%1 파일이 없어졌습니다</translation>
    </message>
    <message>
        <source>Already processed. %1, but %2. Rerun with force (--force) to make all of the date&apos;s outputs again.</source>
        <translation>이미 처리되었습니다. %L1. 하지만 %L2. 이 날짜의 출력을 모두 다시 만들려면 강제 재실행하세요.</translation>
    </message>
    <message>
        <source>%1 has since served another run</source>
        <translation>%1 파일이 그 뒤 다른 실행에 쓰였습니다</translation>
    </message>
    <message>
        <source>the job has been edited, or reads what may have changed</source>
        <translation>작업이 편집되었거나, 바뀌었을 수 있는 것을 읽습니다</translation>
    </message>
    <message>
        <source>The date ran again to make what had gone: %1.</source>
        <translation>없어진 것을 만들려고 이 날짜를 다시 실행했습니다: %1.</translation>
    </message>
    <message>
        <source>The date has fixes to apply, but %1. Rerun with force (--force) to replace it.</source>
        <translation>적용할 수정이 있지만 %L1. 교체하려면 강제 재실행하세요.</translation>
    </message>
    <message>
        <source>%1 was not made by any run</source>
        <translation>%1 파일은 어느 실행에서도 만든 것이 아닙니다</translation>
    </message>
    <message>
        <source>%1 now holds another date&apos;s result</source>
        <translation>%1 파일에 지금은 다른 날짜의 결과가 있습니다</translation>
    </message>
    <message>
        <source>The date has fixes to apply, but another date has since written to %1. Rerun with force (--force) to write this date&apos;s rows over that.</source>
        <translation>적용할 수정이 있지만 그 뒤 다른 날짜가 %L1에 썼습니다. 이 날짜의 행으로 덮어쓰려면 강제 재실행하세요.</translation>
    </message>
    <message>
        <source>There is no telling whether the input has changed, so nothing was run. %1</source>
        <translation>입력이 바뀌었는지 알 수 없어 아무것도 실행하지 않았습니다. %L1</translation>
    </message>
    <message>
        <source>%1 Rerun with force (--force) to replace this date&apos;s results.</source>
        <translation>%L1 이 날짜의 결과를 교체하려면 강제 재실행하세요.</translation>
    </message>
    <message>
        <source>Already processed: %1 exists, though no run here made it. Rerun with force (--force) to replace it.</source>
        <translation>이미 처리되었습니다. 여기서 실행해 만든 것은 아니지만 %1 파일이 있습니다. 교체하려면 강제 재실행하세요.</translation>
    </message>
    <message>
        <source>One change can take at most 1,000,000 lines. Choose a group, or narrow the search.</source>
        <translation>한 번에 최대 1,000,000줄까지 바꿀 수 있습니다. 그룹을 고르거나 검색 범위를 좁히세요.</translation>
    </message>
    <message>
        <source>Line %1 would be skipped again, so it was not changed. %2</source>
        <translation>%1번 줄은 또 건너뛰게 되어 바꾸지 않았습니다. %L2</translation>
    </message>
    <message>
        <source>The text of this run&apos;s lines has been pruned. Make a dry run of the date, and fix the lines of that.</source>
        <translation>이 실행의 줄 내용은 정리되었습니다. 이 날짜를 시험 실행하고 그 결과의 줄을 수정하세요.</translation>
    </message>
    <message>
        <source>A job needs a name.</source>
        <translation>작업에는 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>That cannot be the name of a file everywhere. Use a short name of letters, digits, - and _.</source>
        <translation>어떤 시스템에서는 파일 이름으로 쓸 수 없습니다. 글자, 숫자, -, _로 된 짧은 이름을 쓰세요.</translation>
    </message>
    <message>
        <source>Line %1 of jobs/%2.toml is not TOML. Correct that first.</source>
        <translation>jobs/%2.toml의 %1번 줄이 TOML 형식이 아닙니다. 그것부터 고치세요.</translation>
    </message>
    <message>
        <source>Another Batchdesk is still changing this workspace&apos;s jobs. Try again later.</source>
        <translation>다른 Batchdesk가 이 작업 공간의 작업을 바꾸는 중입니다. 잠시 후 다시 시도하세요.</translation>
    </message>
    <message>
        <source>%1 is running. Wait for it to end, or stop it.</source>
        <translation>%1 작업이 실행 중입니다. 끝날 때까지 기다리거나 중지하세요.</translation>
    </message>
    <message>
        <source>There is already a job named %1.</source>
        <translation>이름이 %1인 작업이 이미 있습니다.</translation>
    </message>
    <message>
        <source>The job %1 had that name, and its files and rows still go by it.</source>
        <translation>%1 작업이 쓰던 이름이며, 그 파일과 행에 아직 이 이름이 쓰입니다.</translation>
    </message>
    <message>
        <source>jobs/%1.toml is read-only.</source>
        <translation>jobs/%1.toml 파일은 읽기 전용입니다.</translation>
    </message>
    <message>
        <source>History has the runs of an earlier job named %1, and the two would be mixed.</source>
        <translation>이름이 %1인 이전 작업의 실행이 이력에 있어 둘이 섞이게 됩니다.</translation>
    </message>
    <message>
        <source>The job has its new name, but another still waits for the old one. %1</source>
        <translation>작업 이름은 바꿨지만 다른 작업이 아직 옛 이름을 기다립니다. %L1</translation>
    </message>
    <message>
        <source>The job %1 waits for %2. Change that first.</source>
        <translation>%1 작업이 %2 작업을 기다립니다. 그것부터 바꾸세요.</translation>
    </message>
    <message>
        <source>%1 of run logs, the text of %2 and %3</source>
        <translation>실행 로그 %L1, %L2의 내용, %L3</translation>
    </message>
    <message>
        <source>%n skipped line</source>
        <translation>건너뛴 줄 %n개</translation>
    </message>
    <message>
        <source>%n skipped lines</source>
        <translation>건너뛴 줄 %n개</translation>
    </message>
    <message>
        <source>%n error log</source>
        <translation>오류 로그 %n개</translation>
    </message>
    <message>
        <source>%n error logs</source>
        <translation>오류 로그 %n개</translation>
    </message>
    <message>
        <source>The run cannot be resumed, as %1, and the remaining steps may need what step &quot;%2&quot; left there.%3</source>
        <translation>이어서 실행할 수 없습니다. %L1. 남은 단계에 &quot;%2&quot; 단계가 거기에 남긴 것이 필요할 수 있습니다.%L3</translation>
    </message>
    <message>
        <source>Making it again would repeat step &quot;%1&quot;.</source>
        <translation>다시 만들려면 &quot;%1&quot; 단계를 되풀이해야 합니다.</translation>
    </message>
    <message>
        <source>The run cannot be resumed, as there is no telling which of its rows %1 has: a step has been renamed, or a clean-up has changed the table. Remove any that remain.</source>
        <translation>%L1에 이 실행의 어느 행이 있는지 알 수 없어 이어서 실행할 수 없습니다. 단계 이름이 바뀌었거나 정리 단계가 테이블을 바꿨습니다. 남은 행을 지우세요.</translation>
    </message>
    <message>
        <source>%1 now holds another date&apos;s rows</source>
        <translation>%L1에 지금은 다른 날짜의 행이 있습니다</translation>
    </message>
    <message>
        <source>a clean-up step has changed %1</source>
        <translation>정리 단계가 %L1을 바꿨습니다</translation>
    </message>
    <message>
        <source>%1 now holds another run&apos;s result</source>
        <translation>%1 파일에 지금은 다른 실행의 결과가 있습니다</translation>
    </message>
    <message>
        <source>The line still has characters that could not be read (�). Type them again, or set the job&apos;s `encoding`.</source>
        <translation>이 줄에 읽지 못한 문자(�)가 남아 있습니다. 다시 입력하거나 작업의 `encoding` 항목을 설정하세요.</translation>
    </message>
    <message>
        <source>done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>done with skips</source>
        <translation>완료(건너뜀 있음)</translation>
    </message>
    <message>
        <source>not expected</source>
        <translation>대상 아님</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>파일 없음</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>중지됨</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>, with force</source>
        <translation>(강제)</translation>
    </message>
    <message>
        <source>Dry run %1 of %2 for %3 started%4.</source>
        <translation>%2 작업의 시험 실행 %1 시작, 대상 %3%L4.</translation>
    </message>
    <message>
        <source>Run %1 of %2 for %3 started%4.</source>
        <translation>%2 작업의 실행 %1 시작, 대상 %3%L4.</translation>
    </message>
    <message>
        <source>The param %1 is &quot;%2&quot;.</source>
        <translation>%1 매개변수의 값은 &quot;%2&quot;입니다.</translation>
    </message>
    <message>
        <source>Step &quot;%1&quot; is kept from run %2.</source>
        <translation>&quot;%1&quot; 단계는 실행 %2의 결과를 유지합니다.</translation>
    </message>
    <message>
        <source>Step &quot;%1&quot; started%2.</source>
        <translation>&quot;%1&quot; 단계 시작%L2.</translation>
    </message>
    <message>
        <source>, reading %1</source>
        <translation>, 입력 %1</translation>
    </message>
    <message>
        <source>Line %1 of %2 was skipped: %3</source>
        <translation>%2의 %1번 줄을 건너뜀: %L3</translation>
    </message>
    <message>
        <source>Line %1 was skipped: %2</source>
        <translation>%1번 줄을 건너뜀: %L2</translation>
    </message>
    <message>
        <source>More lines were skipped. They are all listed with the run&apos;s skipped lines.</source>
        <translation>건너뛴 줄이 더 있습니다. 이 실행의 건너뛴 줄에 모두 나옵니다.</translation>
    </message>
    <message>
        <source>: %1 read, %2 written, %3 filtered, %4 skipped</source>
        <translation>: 읽음 %1, 기록됨 %2, 걸러짐 %3, 건너뜀 %4</translation>
    </message>
    <message>
        <source>Step &quot;%1&quot; %2 %3 ms%4.</source>
        <translation>&quot;%1&quot; 단계 %L2, %3ms%L4.</translation>
    </message>
    <message>
        <source>completed in</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>ended early, after</source>
        <translation>조기 종료</translation>
    </message>
    <message>
        <source>The run ended: %1.</source>
        <translation>실행 종료: %L1.</translation>
    </message>
    <message>
        <source>1 fix was</source>
        <translation>수정 1건을</translation>
    </message>
    <message>
        <source>%1 fixes were</source>
        <translation>수정 %1건을</translation>
    </message>
    <message>
        <source>%1 applied.%2</source>
        <translation>%L1 적용했습니다.%L2</translation>
    </message>
    <message>
        <source>%1 not, as the job no longer finds a record on that line.</source>
        <translation>%L1 적용하지 못했습니다. 이제 그 줄에서 레코드를 찾을 수 없습니다.</translation>
    </message>
    <message>
        <source>1 fix has lapsed, as %1 has changed since.</source>
        <translation>%1 파일이 바뀌어 수정 1건이 무효가 되었습니다.</translation>
    </message>
    <message>
        <source>%1 fixes have lapsed, as %2 has changed since.</source>
        <translation>%2 파일이 바뀌어 수정 %1건이 무효가 되었습니다.</translation>
    </message>
    <message>
        <source>Attempt %1 of %2 follows in %3. %4</source>
        <translation>%3 뒤에 다시 시도합니다(%1/%2). %L4</translation>
    </message>
    <message>
        <source>A dry run of this date is already under way.</source>
        <translation>이 날짜의 시험 실행이 이미 진행 중입니다.</translation>
    </message>
    <message>
        <source>This date is already running.</source>
        <translation>이 날짜는 이미 실행 중입니다.</translation>
    </message>
    <message>
        <source>The job has been renamed or deleted.</source>
        <translation>작업의 이름이 바뀌었거나 삭제되었습니다.</translation>
    </message>
    <message>
        <source>A real run would not go ahead:</source>
        <translation>실제 실행은 진행되지 않을 것입니다:</translation>
    </message>
    <message>
        <source>Another date of this job is running, and it reads the same file.</source>
        <translation>이 작업의 다른 날짜가 같은 파일을 읽으며 실행 중입니다.</translation>
    </message>
    <message>
        <source>Moved %1 to %2.</source>
        <translation>%1 파일을 %2 위치로 옮겼습니다.</translation>
    </message>
    <message>
        <source>The job does not need it every day.</source>
        <translation>이 작업에 매일 필요한 파일은 아닙니다.</translation>
    </message>
    <message>
        <source>The date runs when its file has arrived.</source>
        <translation>파일이 도착하면 이 날짜가 실행됩니다.</translation>
    </message>
    <message>
        <source>Run the date again when its file has arrived.</source>
        <translation>파일이 도착하면 이 날짜를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>Stopped in step &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 단계에서 중지되었습니다.</translation>
    </message>
    <message>
        <source>Step &quot;%1&quot; failed. %2</source>
        <translation>&quot;%1&quot; 단계가 실패했습니다. %L2</translation>
    </message>
    <message>
        <source>Step &quot;%1&quot; failed afterwards. %2</source>
        <translation>그 뒤 &quot;%1&quot; 단계가 실패했습니다. %L2</translation>
    </message>
    <message>
        <source>Its first row is in the database, and the next run carries on from there.</source>
        <translation>첫 행은 데이터베이스에 들어갔고, 다음 실행은 그 뒤부터 이어집니다.</translation>
    </message>
    <message>
        <source>Its first %1 rows are in the database, and the next run carries on from there.</source>
        <translation>처음 %1행은 데이터베이스에 들어갔고, 다음 실행은 그 뒤부터 이어집니다.</translation>
    </message>
    <message>
        <source>The step&apos;s outputs are as they were before this run.</source>
        <translation>이 단계의 출력은 실행 전 그대로입니다.</translation>
    </message>
    <message>
        <source>cannot have &quot;%1&quot;. %2</source>
        <translation>&quot;%1&quot; 값은 넣을 수 없습니다. %L2</translation>
    </message>
    <message>
        <source>the settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>needs a mail server to go through.</source>
        <translation>메일을 보낼 서버가 필요합니다.</translation>
    </message>
    <message>
        <source>This record did not come from a file, so it cannot be fixed here. Correct it where it comes from, and run the date again.</source>
        <translation>파일에서 온 레코드가 아니어서 여기서 수정할 수 없습니다. 원본에서 고친 뒤 이 날짜를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>The run is still under way. Its lines can be fixed when it has ended.</source>
        <translation>아직 실행 중입니다. 실행이 끝나면 줄을 수정할 수 있습니다.</translation>
    </message>
    <message>
        <source>The run ended before it had read the whole file. Run the date again, and then fix its lines.</source>
        <translation>파일을 끝까지 읽기 전에 실행이 끝났습니다. 이 날짜를 다시 실행한 뒤에 줄을 수정하세요.</translation>
    </message>
    <message>
        <source>The job no longer has a step that reads %1 as this run did.</source>
        <translation>이제 작업에는 이 실행처럼 %1 파일을 읽는 단계가 없습니다.</translation>
    </message>
    <message>
        <source>%1 is no longer there. Put it back to fix its lines.</source>
        <translation>%1 파일이 이제 없습니다. 줄을 수정하려면 되돌려 놓으세요.</translation>
    </message>
    <message>
        <source>%1 has changed since this run read it, so a fix would never be applied. Run the date with the new file, and fix what that run skips.</source>
        <translation>%1 파일이 이 실행에서 읽은 뒤에 바뀌어 수정해도 적용되지 않습니다. 새 파일로 이 날짜를 실행하고 그때 건너뛴 줄을 수정하세요.</translation>
    </message>
    <message>
        <source>Step &quot;%1&quot; was not tried, as it reads what an earlier step would write.</source>
        <translation>&quot;%1&quot; 단계는 앞 단계가 쓸 내용을 읽으므로 시험하지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 was not read: with no date in its name, it counts as the next date&apos;s. To correct this date, replace %2.</source>
        <translation>%1 파일은 이름에 날짜가 없어 다음 날짜의 것으로 보고 읽지 않았습니다. 이 날짜를 정정하려면 %2 파일을 교체하세요.</translation>
    </message>
    <message>
        <source>%1 has fixes, which the step&apos;s reader cannot apply.</source>
        <translation>%1 파일에 수정이 있지만 이 단계의 읽기 방식으로는 적용할 수 없습니다.</translation>
    </message>
    <message>
        <source>The date has fixes to apply, but another run would append all of its rows to %1 again.</source>
        <translation>적용할 수정이 있지만, 다시 실행하면 모든 행이 %L1에 또 추가됩니다.</translation>
    </message>
    <message>
        <source>Its alerts may not have been sent. %1</source>
        <translation>알림을 보내지 못했을 수 있습니다. %L1</translation>
    </message>
    <message>
        <source>Stopped before this date began.</source>
        <translation>이 날짜를 시작하기 전에 중지되었습니다.</translation>
    </message>
    <message>
        <source>%1 has no schedule.</source>
        <translation>%1 작업에는 일정이 없습니다.</translation>
    </message>
    <message>
        <source>There is no run %1.</source>
        <translation>%1번 실행은 없습니다.</translation>
    </message>
    <message>
        <source>cannot be a quote.</source>
        <translation>따옴표일 수 없습니다.</translation>
    </message>
    <message>
        <source>The records have a column `%1`, which `mode = &quot;replace_date&quot;` fills in itself. Leave it out or rename it with `select`.</source>
        <translation>레코드에 `%1` 열이 있는데, 이 열은 `mode = &quot;replace_date&quot;` 설정이 직접 채웁니다. `select`에서 빼거나 이름을 바꾸세요.</translation>
    </message>
    <message>
        <source>applies only with `mode = &quot;upsert&quot;`.</source>
        <translation>`mode = &quot;upsert&quot;`일 때만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>is missing. It names the columns by which `upsert` finds a row.</source>
        <translation>없습니다. `upsert`가 행을 찾을 때 쓰는 열입니다.</translation>
    </message>
    <message>
        <source>the table %1 in %2</source>
        <translation>%2의 %1 테이블</translation>
    </message>
    <message>
        <source>Add it to the table, or leave it out with `select`.</source>
        <translation>테이블에 추가하거나 `select`에서 빼세요.</translation>
    </message>
    <message>
        <source>A rerun finds the rows to replace by `batch_job` and `business_date`. Add both to the table, or choose another `mode`.</source>
        <translation>재실행은 `batch_job`, `business_date` 열로 교체할 행을 찾습니다. 두 열을 테이블에 추가하거나 다른 `mode` 값을 고르세요.</translation>
    </message>
    <message>
        <source>There is no column `%1` in %2, which has: %3. %4</source>
        <translation>%L2에 `%1` 열이 없습니다. 있는 열: %3. %L4</translation>
    </message>
    <message>
        <source>is empty, so a rerun could not find this row by its `key`</source>
        <translation>비어 있어 재실행할 때 `key` 값으로 이 행을 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>The database refused the row: %1.</source>
        <translation>데이터베이스가 행을 거부했습니다: %L1.</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%L2의 %L1</translation>
    </message>
    <message>
        <source>Resuming after %1 that an earlier attempt committed.</source>
        <translation>이전 시도에서 커밋한 %L1 다음부터 이어서 합니다.</translation>
    </message>
    <message>
        <source>The rows that an earlier attempt committed have changed since, so the step starts over and replaces them.</source>
        <translation>이전 시도에서 커밋한 행이 그 뒤에 바뀌어, 단계를 처음부터 다시 하고 그 행을 교체합니다.</translation>
    </message>
    <message>
        <source>An earlier attempt committed %1 to %2. The job or its records have changed since, and this `mode` cannot take rows back. Remove them yourself, and then rerun with force (--force), which writes every row.</source>
        <translation>이전 시도에서 %L2에 %L1을 커밋했습니다. 그 뒤 작업이나 레코드가 바뀌었는데 이 `mode`에서는 행을 되돌릴 수 없습니다. 직접 지운 뒤 강제 재실행하면 모든 행을 씁니다.</translation>
    </message>
    <message>
        <source>A column&apos;s name, or a sign between values, cannot be written in %1. Check `encoding`.</source>
        <translation>열 이름이나 값 사이의 기호를 %1 인코딩으로 쓸 수 없습니다. `encoding` 설정을 확인하세요.</translation>
    </message>
    <message>
        <source>has a character that the writer&apos;s `encoding`, %1, lacks</source>
        <translation>쓰기의 `encoding` 설정(%1)에 없는 글자가 있습니다</translation>
    </message>
    <message>
        <source>must be &quot;LF&quot;, &quot;CRLF&quot; or &quot;CR&quot;.</source>
        <translation>&quot;LF&quot;, &quot;CRLF&quot;, &quot;CR&quot; 중 하나여야 합니다.</translation>
    </message>
    <message>
        <source>names a compressed file, but writers do not compress. Pack the file with a `command` in a later step.</source>
        <translation>압축 파일의 이름이지만 쓰기는 압축하지 않습니다. 뒤 단계에서 `command`로 압축하세요.</translation>
    </message>
    <message>
        <source>must be whole numbers from 1, such as [3, 20, 8], and at most 16 MiB together.</source>
        <translation>[3, 20, 8]처럼 1 이상의 정수여야 하고 합이 16 MiB 이하여야 합니다.</translation>
    </message>
    <message>
        <source>has no space of one byte to fill a field with. Set `widths_in = &quot;characters&quot;`.</source>
        <translation>필드를 채울 1바이트 공백이 없습니다. `widths_in = &quot;characters&quot;` 설정을 쓰세요.</translation>
    </message>
    <message>
        <source>takes %1, and the writer&apos;s `widths` gives it %2</source>
        <translation>길이가 %L1인데 쓰기의 `widths` 값은 %2입니다</translation>
    </message>
    <message>
        <source>has a line end, which a fixed-width line cannot hold</source>
        <translation>고정 폭 줄에 넣을 수 없는 줄 바꿈이 있습니다</translation>
    </message>
    <message>
        <source>`widths` has %1 for %2: %3.</source>
        <translation>`widths` 항목이 %L2에 %L1입니다: %3.</translation>
    </message>
    <message>
        <source>%n number</source>
        <translation>숫자 %n개</translation>
    </message>
    <message>
        <source>%n numbers</source>
        <translation>숫자 %n개</translation>
    </message>
    <message>
        <source>Cannot write the workbook: %1 It is put together in the folder for temporary files, which may be full.</source>
        <translation>통합 문서를 쓸 수 없습니다: %1 통합 문서는 임시 파일 폴더에서 만드는데 그 폴더가 가득 찼을 수 있습니다.</translation>
    </message>
    <message>
        <source>Cannot make a temporary file for the workbook: %1.</source>
        <translation>통합 문서용 임시 파일을 만들 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>%1 would be over the limit of 1,048,575 rows below the header that a sheet has. Write CSV, or fewer rows with `where` or `group_by`.</source>
        <translation>%1 파일이 시트의 한도인 머리글 아래 1,048,575행을 넘습니다. CSV로 쓰거나 `where`, `group_by` 설정으로 행을 줄이세요.</translation>
    </message>
    <message>
        <source>is longer than the 32,767 characters that a cell of a workbook holds</source>
        <translation>통합 문서의 셀 한도인 32,767자보다 깁니다</translation>
    </message>
    <message>
        <source>The workspace&apos;s path is too long for Windows to open at login. Move it to a shorter one.</source>
        <translation>작업 공간의 경로가 너무 길어 Windows가 로그인할 때 열 수 없습니다. 더 짧은 경로로 옮기세요.</translation>
    </message>
    <message>
        <source>Windows does not let this account change what starts at login.</source>
        <translation>이 계정은 Windows 시작 프로그램을 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>The report has Korean text, and no Korean font is installed. Install one, such as Nanum or Noto Sans CJK, or choose another format.</source>
        <translation>보고서에 한글이 있는데 한글 글꼴이 설치되어 있지 않습니다. Nanum이나 Noto Sans CJK 같은 글꼴을 설치하거나 다른 형식을 고르세요.</translation>
    </message>
    <message>
        <source>The PDF cannot be started.</source>
        <translation>PDF를 만들기 시작할 수 없습니다.</translation>
    </message>
    <message>
        <source>The control totals agree: %1.</source>
        <translation>대조 합계가 일치합니다: %L1.</translation>
    </message>
    <message>
        <source>Fix the lines, correct the input or the job, or raise the limit.</source>
        <translation>줄을 수정하거나, 입력이나 작업을 고치거나, 한도를 높이세요.</translation>
    </message>
    <message>
        <source>The step stopped reading at %1, which is over %2, so there may be more. %3</source>
        <translation>%L1에서 읽기를 멈췄습니다. 한도(%L2)를 넘었고 더 있을 수 있습니다. %L3</translation>
    </message>
    <message>
        <source>The step skipped %1 of %2, which is over %3. %4</source>
        <translation>%L2 중 %1건을 건너뛰어 한도(%L3)를 넘었습니다. %L4</translation>
    </message>
    <message>
        <source>it has %1%2</source>
        <translation>실제로는 %L1%L2입니다</translation>
    </message>
    <message>
        <source>, without its %1</source>
        <translation>(%L1 제외)</translation>
    </message>
    <message>
        <source>A batch file cannot run in a workspace on a network share. Connect the share as a drive, and open the workspace there.</source>
        <translation>네트워크 공유에 있는 작업 공간에서는 배치 파일을 실행할 수 없습니다. 공유를 드라이브로 연결하고 거기서 작업 공간을 여세요.</translation>
    </message>
    <message>
        <source>Item %1 of the command has a quote, a percent sign, an exclamation mark or a line end, which a batch file would carry out.</source>
        <translation>명령의 %1번째 항목에 따옴표, 퍼센트 기호, 느낌표 또는 줄 바꿈이 있어 배치 파일이 명령으로 해석하게 됩니다.</translation>
    </message>
    <message>
        <source>%1 in the currency %2</source>
        <translation>%1 열의 통화는 %2</translation>
    </message>
    <message>
        <source>header</source>
        <translation>헤더</translation>
    </message>
    <message>
        <source>trailer</source>
        <translation>트레일러</translation>
    </message>
    <message>
        <source>Rows are added to %1. Those of earlier runs stay.</source>
        <translation>%L1에 행을 추가합니다. 이전 실행의 행은 남습니다.</translation>
    </message>
    <message>
        <source>Rows with the same key are replaced in %1.</source>
        <translation>%L1에서 키가 같은 행을 교체합니다.</translation>
    </message>
    <message>
        <source>The date’s rows are replaced in %1.</source>
        <translation>%L1에서 이 날짜의 행을 교체합니다.</translation>
    </message>
    <message>
        <source>All rows are replaced in %1.</source>
        <translation>%L1의 모든 행을 교체합니다.</translation>
    </message>
</context>
<context>
    <name>NameQuestion</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 복제</translation>
    </message>
    <message>
        <source>The copy has no history, gets database tables of its own, and starts paused if it has a schedule. Change what it reads, writes and does before you run it, or it repeats the work.</source>
        <translation>복제본은 이력이 없고 데이터베이스 테이블을 따로 쓰며, 일정이 있으면 일시 중지된 상태로 시작합니다. 실행하기 전에 읽고 쓰고 수행하는 내용을 바꾸세요. 그대로 두면 같은 일을 되풀이합니다.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>복제</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 이름 바꾸기</translation>
    </message>
    <message>
        <source>Its history, its files and the rows that it has loaded stay its own. Scripts that run it by name need the new one.</source>
        <translation>이력, 파일, 적재한 행은 그대로 이 작업에 남습니다. 이름으로 이 작업을 실행하는 스크립트는 새 이름으로 고쳐야 합니다.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>%1 cannot be deleted while %2 waits for it.</source>
        <translation>%2 작업이 기다리고 있어 %1 작업을 삭제할 수 없습니다.</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>%1 작업을 삭제할까요?</translation>
    </message>
    <message>
        <source>Its file moves to the folder jobs/deleted. Its history, its outputs and the rows that it has loaded all stay.</source>
        <translation>작업 파일은 jobs/deleted 폴더로 옮겨집니다. 이력, 출력, 적재한 행은 모두 남습니다.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>%1 is deleted. To bring it back, move %2 into the jobs folder.</source>
        <translation>%1 작업을 삭제했습니다. 되살리려면 %2 파일을 jobs 폴더로 옮기세요.</translation>
    </message>
    <message>
        <source>Duplicate, rename or delete</source>
        <translation>복제, 이름 바꾸기, 삭제</translation>
    </message>
    <message>
        <source>%1 is running. Wait for it to end, or stop it.</source>
        <translation>%1 작업이 실행 중입니다. 끝날 때까지 기다리거나 중지하세요.</translation>
    </message>
    <message>
        <source>D&amp;uplicate…</source>
        <translation>복제(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>이름 바꾸기(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>삭제(&amp;D)…</translation>
    </message>
</context>
<context>
    <name>PasswordField</name>
    <message>
        <source>Use no password</source>
        <translation>비밀번호 사용 안 함</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Type to change it</source>
        <translation>바꾸려면 입력하세요</translation>
    </message>
    <message>
        <source>It is written in the job file. Type it here to move it to the keychain.</source>
        <translation>작업 파일에 적혀 있습니다. 여기에 입력하면 키체인으로 옮깁니다.</translation>
    </message>
    <message>
        <source>It comes from a variable: %1</source>
        <translation>환경 변수에서 가져옵니다: %1</translation>
    </message>
    <message>
        <source>It goes to the keychain when you save.</source>
        <translation>저장할 때 키체인에 들어갑니다.</translation>
    </message>
    <message>
        <source>It is taken from the keychain.</source>
        <translation>키체인에서 가져옵니다.</translation>
    </message>
</context>
<context>
    <name>Recipe</name>
    <message>
        <source>Count the day&apos;s records</source>
        <translation>하루치 레코드 건수 집계</translation>
    </message>
    <message>
        <source>Count the day&apos;s records and add up %1</source>
        <translation>하루치 레코드 건수와 %1 합계 집계</translation>
    </message>
    <message>
        <source>Count the day&apos;s records by %1</source>
        <translation>하루치 레코드 건수를 %1별로 집계</translation>
    </message>
    <message>
        <source>Add up %1 by %2</source>
        <translation>%2별 %1 합계 집계</translation>
    </message>
    <message>
        <source>Check the day&apos;s file and pass the good lines on</source>
        <translation>하루치 파일을 검사해 정상인 줄만 전달</translation>
    </message>
    <message>
        <source>Load the day&apos;s records into a table</source>
        <translation>하루치 레코드를 테이블에 적재</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>PDF, to read and print</source>
        <translation>PDF(읽기·인쇄용)</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 통합 문서</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>웹 페이지</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>JSON, for programs</source>
        <translation>JSON(프로그램용)</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>보고서 내보내기</translation>
    </message>
    <message>
        <source>This run: its inputs, outputs, timings, skipped lines and fixes</source>
        <translation>이 실행: 입력, 출력, 소요 시간, 건너뛴 줄, 수정 내역</translation>
    </message>
    <message>
        <source>A period: a summary, charts, and a row for each job and date</source>
        <translation>기간: 요약, 차트, 작업·날짜별 내역</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>저장…</translation>
    </message>
    <message>
        <source>Run %1 of %2: its inputs, outputs, timings, skipped lines and fixes</source>
        <translation>%2의 실행 %1: 입력, 출력, 소요 시간, 건너뛴 줄, 수정 내역</translation>
    </message>
    <message>
        <source>the report</source>
        <translation>보고서</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>%1 is already there. To replace it, give its whole name.</source>
        <translation>%1 파일이 이미 있습니다. 덮어쓰려면 확장자까지 입력하세요.</translation>
    </message>
</context>
<context>
    <name>ScheduleWords</name>
    <message>
        <source>Cron %1</source>
        <translation>cron %1</translation>
    </message>
    <message>
        <source>Weekdays at %1</source>
        <translation>평일 %1</translation>
    </message>
    <message>
        <source>Every %1 at %2</source>
        <translation>매주 %1 %2</translation>
    </message>
    <message>
        <source>The last day of the month at %1</source>
        <translation>매월 말일 %1</translation>
    </message>
    <message>
        <source>Day %1 of the month at %2</source>
        <translation>매월 %1일 %2</translation>
    </message>
    <message>
        <source>Every hour at %1</source>
        <translation>매시 %1</translation>
    </message>
    <message>
        <source>Every day at %1</source>
        <translation>매일 %1</translation>
    </message>
    <message>
        <source>When its file arrives</source>
        <translation>파일이 도착하면</translation>
    </message>
    <message>
        <source>Only by hand</source>
        <translation>수동으로만</translation>
    </message>
    <message>
        <source>%1, and when its file arrives</source>
        <translation>%1, 파일이 도착할 때도</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>매일</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>today %1</source>
        <translation>오늘 %1</translation>
    </message>
    <message>
        <source>tomorrow %1</source>
        <translation>내일 %1</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>TableListField</name>
    <message>
        <source>Add from the file</source>
        <translation>파일에서 추가</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>None are listed.</source>
        <translation>항목이 없습니다.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Read</source>
        <translation>읽음</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>기록됨</translation>
    </message>
    <message>
        <source>Filtered</source>
        <translation>걸러짐</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>건너뜀</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>소요 시간</translation>
    </message>
    <message>
        <source>It has not run, though that weekday has before.</source>
        <translation>같은 요일에 실행된 적이 있는데 이날은 실행되지 않았습니다.</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>확인 필요</translation>
    </message>
    <message>
        <source>State</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 read, %3 written, %4 filtered, %5 skipped, %6</source>
        <translation>%1: 읽음 %2, 기록됨 %3, 걸러짐 %4, 건너뜀 %5, %6</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>작업</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>날짜별 내역</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>Open skips</source>
        <translation>미해결 줄</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Unusual</source>
        <translation>평소와 다름</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Control totals</source>
        <translation>대조 합계</translation>
    </message>
    <message>
        <source>Forced or fixed</source>
        <translation>강제 실행·수정</translation>
    </message>
    <message>
        <source>All jobs</source>
        <translation>모든 작업</translation>
    </message>
    <message>
        <source>From</source>
        <translation>시작일</translation>
    </message>
    <message>
        <source>To</source>
        <translation>종료일</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>읽기</translation>
    </message>
    <message>
        <source>Processing</source>
        <translation>처리</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>쓰기</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>참고</translation>
    </message>
    <message>
        <source>It was done in run %1.</source>
        <translation>실행 %1에서 완료되었습니다.</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>File</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>바이트</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>해시값</translation>
    </message>
    <message>
        <source>Fixes applied</source>
        <translation>적용된 수정</translation>
    </message>
    <message>
        <source>Output files</source>
        <translation>출력 파일</translation>
    </message>
    <message>
        <source>Skipped lines by reason</source>
        <translation>사유별 건너뛴 줄</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>줄 수</translation>
    </message>
    <message>
        <source>Fixed since</source>
        <translation>이후 수정됨</translation>
    </message>
    <message>
        <source>The date’s runs and fixes</source>
        <translation>이 날짜의 실행과 수정</translation>
    </message>
    <message>
        <source>When</source>
        <translation>시각</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>사용자</translation>
    </message>
    <message>
        <source>What</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>New text</source>
        <translation>새 내용</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>아무것도 기록하지 않았습니다.</translation>
    </message>
    <message>
        <source>It carries on from run %1.</source>
        <translation>실행 %1에 이어서 진행했습니다.</translation>
    </message>
    <message>
        <source>Run %1 has taken its place.</source>
        <translation>이후의 실행(%1번)으로 대체되었습니다.</translation>
    </message>
    <message>
        <source>Dry run: </source>
        <translation>시험 실행: </translation>
    </message>
    <message>
        <source>%1, started %2.</source>
        <translation>%1, %2에 시작.</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>비고</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>재시도</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>없음.</translation>
    </message>
    <message>
        <source>Made by Batchdesk on %1</source>
        <translation>%1 Batchdesk에서 작성</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>요약</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 (s)</source>
        <translation>%1(초)</translation>
    </message>
    <message>
        <source>%1 (%)</source>
        <translation>%1 (%)</translation>
    </message>
    <message>
        <source>Skipped lines</source>
        <translation>건너뛴 줄</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>줄</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>수정</translation>
    </message>
    <message>
        <source>Fixed text</source>
        <translation>수정된 내용</translation>
    </message>
    <message>
        <source>Nothing was skipped.</source>
        <translation>건너뛴 줄이 없습니다.</translation>
    </message>
    <message>
        <source>Nothing was run.</source>
        <translation>실행된 것이 없습니다.</translation>
    </message>
    <message>
        <source>Week of %1</source>
        <translation>%1부터 한 주</translation>
    </message>
    <message>
        <source>Weeks from %1</source>
        <translation>%1부터 몇 주</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>기타</translation>
    </message>
    <message>
        <source>Top reasons for skipping</source>
        <translation>주요 건너뜀 사유</translation>
    </message>
    <message>
        <source>Records read</source>
        <translation>읽은 레코드</translation>
    </message>
    <message>
        <source>Duration by job</source>
        <translation>작업별 소요 시간</translation>
    </message>
    <message>
        <source>Duration by step</source>
        <translation>단계별 소요 시간</translation>
    </message>
    <message>
        <source>Skip rate</source>
        <translation>건너뜀 비율</translation>
    </message>
    <message>
        <source>Days done</source>
        <translation>완료한 날</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>파일 없음</translation>
    </message>
    <message>
        <source>Failed or stopped</source>
        <translation>실패·중지</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>미실행</translation>
    </message>
    <message>
        <source>Of those, overdue</source>
        <translation>그중 기한 초과</translation>
    </message>
    <message>
        <source>Not expected</source>
        <translation>대상 아님</translation>
    </message>
    <message>
        <source>1 line</source>
        <translation>1줄</translation>
    </message>
    <message>
        <source>%1 lines</source>
        <translation>%1줄</translation>
    </message>
    <message>
        <source>&lt;1 ms</source>
        <translation>1ms 미만</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1분 %2초</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1시간 %2분</translation>
    </message>
    <message>
        <source>dddd d MMMM yyyy</source>
        <translation>yyyy년 M월 d일 dddd</translation>
    </message>
    <message>
        <source>Forced run %1</source>
        <translation>강제 실행 %1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>실행 %1</translation>
    </message>
    <message>
        <source>Dry run %1</source>
        <translation>시험 실행 %1</translation>
    </message>
    <message>
        <source>Somebody</source>
        <translation>알 수 없는 사용자</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1번 줄</translation>
    </message>
    <message>
        <source>The schedule started run %1</source>
        <translation>일정에 따라 실행 %1 시작</translation>
    </message>
    <message>
        <source>%1 started run %2</source>
        <translation>%1: 실행 %2 시작</translation>
    </message>
    <message>
        <source>%1 paused the schedule</source>
        <translation>%1: 일정 일시 중지</translation>
    </message>
    <message>
        <source>%1 resumed the schedule</source>
        <translation>%1: 일정 재개</translation>
    </message>
    <message>
        <source>%1 forced run %2</source>
        <translation>%1: 강제 실행 %2 시작</translation>
    </message>
    <message>
        <source>%1 started dry run %2</source>
        <translation>%1: 시험 실행 %2 시작</translation>
    </message>
    <message>
        <source>%1 fixed %2</source>
        <translation>%1: %2 수정</translation>
    </message>
    <message>
        <source>%1 dismissed %2</source>
        <translation>%1: %2 제외</translation>
    </message>
    <message>
        <source>%1 undid a change to %2</source>
        <translation>%1: %2 변경 취소</translation>
    </message>
    <message>
        <source>Ctrl+C or a shutdown</source>
        <translation>Ctrl+C 또는 시스템 종료</translation>
    </message>
    <message>
        <source>%1 stopped run %2</source>
        <translation>%1: 실행 %2 중지</translation>
    </message>
    <message>
        <source>%1 stopped a range before this date</source>
        <translation>%1: 이 날짜 전에 기간 실행 중지</translation>
    </message>
    <message>
        <source>Wrong number of fields</source>
        <translation>필드 수가 맞지 않음</translation>
    </message>
    <message>
        <source>Stray quote</source>
        <translation>짝이 맞지 않는 따옴표</translation>
    </message>
    <message>
        <source>Unreadable characters</source>
        <translation>읽을 수 없는 문자</translation>
    </message>
    <message>
        <source>Empty %1</source>
        <translation>%1 비어 있음</translation>
    </message>
    <message>
        <source>Bad %1</source>
        <translation>%1 값 오류</translation>
    </message>
    <message>
        <source>Wrong length</source>
        <translation>길이가 맞지 않음</translation>
    </message>
    <message>
        <source>Malformed record</source>
        <translation>형식이 잘못된 레코드</translation>
    </message>
    <message>
        <source>Cannot write %1</source>
        <translation>%1 기록 불가</translation>
    </message>
    <message>
        <source>Total line</source>
        <translation>합계 줄</translation>
    </message>
    <message>
        <source>Repeated header</source>
        <translation>반복된 머리글</translation>
    </message>
    <message>
        <source>Failed a check</source>
        <translation>검사 불합격</translation>
    </message>
    <message>
        <source>Invalid %1</source>
        <translation>%1 규칙 위반</translation>
    </message>
    <message>
        <source>Calculation failed</source>
        <translation>계산 실패</translation>
    </message>
    <message>
        <source>Unknown %1</source>
        <translation>알 수 없는 %1</translation>
    </message>
    <message>
        <source>Request failed</source>
        <translation>요청 실패</translation>
    </message>
    <message>
        <source>Refused by the database</source>
        <translation>데이터베이스가 거부함</translation>
    </message>
    <message>
        <source>Table cannot hold %1</source>
        <translation>%1 테이블에 저장 불가</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>거부됨</translation>
    </message>
    <message>
        <source>Rejected %1</source>
        <translation>%1 거부됨</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>실행 중</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Done with skips</source>
        <translation>완료(건너뜀 있음)</translation>
    </message>
    <message>
        <source>File missing</source>
        <translation>파일 없음</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>변경됨</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>대기 중</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>지연</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>중지됨</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>비정상 종료</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 ~ %2</translation>
    </message>
    <message>
        <source>d MMM yyyy HH:mm:ss</source>
        <translation>yyyy년 M월 d일 HH:mm:ss</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy년 M월 d일</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <translation>M월 d일(ddd)</translation>
    </message>
    <message>
        <source>It took %1, where %2 is usual on a %3.</source>
        <translation>%1 걸렸습니다. %3에는 보통 %2 걸립니다.</translation>
    </message>
    <message>
        <source>It</source>
        <translation>이 작업</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>%1 단계</translation>
    </message>
    <message>
        <source>%1 read %2 records, where %3 are usual on a %4.</source>
        <translation>%1에서 레코드 %2건을 읽었습니다. %4에는 보통 %3건입니다.</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>%1쪽</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>1 date</source>
        <translation>날짜 1개</translation>
    </message>
    <message>
        <source>%1 dates</source>
        <translation>날짜 %1개</translation>
    </message>
    <message>
        <source>1 fix</source>
        <translation>수정 1건</translation>
    </message>
    <message>
        <source>%1 fixes</source>
        <translation>수정 %1건</translation>
    </message>
    <message>
        <source>1 retry</source>
        <translation>재시도 1회</translation>
    </message>
    <message>
        <source>%1 retries</source>
        <translation>재시도 %1회</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <translation>M월 d일(ddd)</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy년 M월 d일</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 ~ %2</translation>
    </message>
    <message>
        <source>d MMM HH:mm:ss</source>
        <translation>M월 d일 HH:mm:ss</translation>
    </message>
    <message>
        <source>d MMM yyyy HH:mm:ss</source>
        <translation>yyyy년 M월 d일 HH:mm:ss</translation>
    </message>
    <message>
        <source>Its tasks were not carried out.</source>
        <translation>태스크는 수행하지 않았습니다.</translation>
    </message>
    <message>
        <source>Every step completed.</source>
        <translation>모든 단계를 마쳤습니다.</translation>
    </message>
    <message>
        <source>There were no records.</source>
        <translation>레코드가 없었습니다.</translation>
    </message>
    <message>
        <source>Every record would go through.</source>
        <translation>모든 레코드가 통과할 것입니다.</translation>
    </message>
    <message>
        <source>Every record went through.</source>
        <translation>모든 레코드가 통과했습니다.</translation>
    </message>
    <message>
        <source>%1 of %2 records would go through.</source>
        <translation>레코드 %2건 중 %1건이 통과할 것입니다.</translation>
    </message>
    <message>
        <source>%1 of %2 records went through.</source>
        <translation>레코드 %2건 중 %1건이 통과했습니다.</translation>
    </message>
    <message>
        <source>1 was skipped.</source>
        <translation>1건을 건너뛰었습니다.</translation>
    </message>
    <message>
        <source>%1 were skipped.</source>
        <translation>%1건을 건너뛰었습니다.</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>아무것도 기록하지 않았습니다.</translation>
    </message>
    <message>
        <source>The records that the step counts as written are in none of its files or tables.</source>
        <translation>이 단계에서 기록됨으로 센 레코드는 어느 파일이나 테이블에도 남지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 and %2 more files</source>
        <translation>%1 외 %2개</translation>
    </message>
    <message>
        <source>%1 have arrived and have not been processed.</source>
        <translation>%1 파일이 도착했고 아직 처리되지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 has arrived and has not been processed.</source>
        <translation>%1 파일이 도착했고 아직 처리되지 않았습니다.</translation>
    </message>
    <message>
        <source>Its outputs do not have the latest fixes yet. Rerun it to apply them.</source>
        <translation>최근 수정이 아직 출력에 반영되지 않았습니다. 다시 실행하면 적용됩니다.</translation>
    </message>
    <message>
        <source>That does these steps again: %1.</source>
        <translation>다음 단계도 다시 수행됩니다: %1.</translation>
    </message>
    <message>
        <source>Its outputs appear when the run has finished.</source>
        <translation>출력은 실행이 끝나면 생깁니다.</translation>
    </message>
    <message>
        <source>Nothing is expected on a day off.</source>
        <translation>휴무일에는 처리할 것이 없습니다.</translation>
    </message>
    <message>
        <source>This date has not been run.</source>
        <translation>이 날짜는 아직 실행되지 않았습니다.</translation>
    </message>
    <message>
        <source>This date has not been run. It reads %1.</source>
        <translation>이 날짜는 아직 실행되지 않았습니다. %1 파일을 읽습니다.</translation>
    </message>
    <message>
        <source>It runs %1.</source>
        <translation>%1에 실행됩니다.</translation>
    </message>
    <message>
        <source>It runs when its file arrives.</source>
        <translation>파일이 도착하면 실행됩니다.</translation>
    </message>
    <message>
        <source>It is late after %1.</source>
        <translation>%1 이후에는 지연으로 봅니다.</translation>
    </message>
    <message>
        <source>It was not done by %1.</source>
        <translation>%1까지 완료되지 않았습니다.</translation>
    </message>
    <message>
        <source>It waits for %1.</source>
        <translation>%1 작업을 기다립니다.</translation>
    </message>
    <message>
        <source>Its file is there.</source>
        <translation>파일은 도착했습니다.</translation>
    </message>
    <message>
        <source>%1 has not arrived.</source>
        <translation>%1 파일이 도착하지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 will lapse with the change to %2: line %3.</source>
        <translation>%2 파일이 바뀌어 %1이 무효가 됩니다: %3번 줄.</translation>
    </message>
    <message>
        <source>%1 will lapse with the change to %2: lines %3.</source>
        <translation>%2 파일이 바뀌어 %1이 무효가 됩니다: %3번 줄.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>%1단계: %2</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>시작하는 중…</translation>
    </message>
    <message>
        <source>%1 records read</source>
        <translation>레코드 %1건 읽음</translation>
    </message>
    <message>
        <source>less than a second left</source>
        <translation>1초 미만 남음</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>약 %1 남음</translation>
    </message>
    <message>
        <source>writing the results</source>
        <translation>결과를 쓰는 중</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 records/s</source>
        <translation>초당 %1건</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::AuditView</name>
    <message>
        <source>Audit trail</source>
        <translation>감사 기록</translation>
    </message>
    <message>
        <source>Runs, stops and fixes will be listed here.</source>
        <translation>실행, 중지, 수정 내역이 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>window</source>
        <translation>창</translation>
    </message>
    <message>
        <source>command line</source>
        <translation>명령줄</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>대상 %1</translation>
    </message>
    <message>
        <source>Only the latest %1 entries are shown.</source>
        <translation>최근 %1건만 표시합니다.</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::CalendarModel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::CalendarView</name>
    <message>
        <source>%1 skipped</source>
        <translation>%1건 건너뜀</translation>
    </message>
    <message>
        <source>No file</source>
        <translation>파일 없음</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>변경됨</translation>
    </message>
    <message>
        <source>Not due</source>
        <translation>대상 아님</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>실행 가능</translation>
    </message>
    <message>
        <source>To rerun</source>
        <translation>재실행 필요</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>오늘</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M월 d일</translation>
    </message>
    <message>
        <source>%1 read</source>
        <translation>%1건 읽음</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>달력</translation>
    </message>
    <message>
        <source>Arrow keys move by day and week. With Shift, they select a range.</source>
        <translation>화살표 키로 하루나 한 주씩 이동합니다. Shift와 함께 누르면 기간을 선택합니다.</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::DayButtons</name>
    <message>
        <source>Rerun with force…</source>
        <translation>강제 재실행…</translation>
    </message>
    <message>
        <source>Fix skipped lines</source>
        <translation>건너뛴 줄 수정</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>이어서 실행</translation>
    </message>
    <message>
        <source>Carry on where it ended. What is done already is not done again.</source>
        <translation>멈춘 곳부터 이어서 합니다. 이미 끝난 일은 다시 하지 않습니다.</translation>
    </message>
    <message>
        <source>Rerun with fixes</source>
        <translation>수정 적용해 재실행</translation>
    </message>
    <message>
        <source>Skipped lines</source>
        <translation>건너뛴 줄</translation>
    </message>
    <message>
        <source>Fixed lines</source>
        <translation>수정한 줄</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::DayGrid</name>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>The last 14 days</source>
        <translation>최근 14일</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>오늘</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M월 d일</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::DayPanel</name>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>Runs of the date</source>
        <translation>이 날짜의 실행</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>감사 기록</translation>
    </message>
    <message>
        <source>Run these %1…</source>
        <translation>%1 실행…</translation>
    </message>
    <message>
        <source>It runs when its turn comes.</source>
        <translation>차례가 되면 실행됩니다.</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::Departure</name>
    <message>
        <source>Open the other anyway</source>
        <translation>그래도 열기</translation>
    </message>
    <message>
        <source>Stop and open</source>
        <translation>중지하고 열기</translation>
    </message>
    <message>
        <source>The window closes when the export has finished.</source>
        <translation>내보내기가 끝나면 창이 닫힙니다.</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>중지하고 닫기</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>종료</translation>
    </message>
    <message>
        <source>This window is running the schedules</source>
        <translation>이 창에서 일정을 실행하고 있습니다</translation>
    </message>
    <message>
        <source>Without it nothing starts by itself and nobody hears of a late date, unless another scheduler takes over. What is missed or cut short is caught up on when the workspace is open again.</source>
        <translation>창을 닫으면 다른 스케줄러가 넘겨받지 않는 한 자동 실행도 지연 알림도 없습니다. 놓치거나 중단된 실행은 작업 공간을 다시 열 때 처리합니다.</translation>
    </message>
    <message>
        <source>Keep running in the tray</source>
        <translation>트레이에서 계속 실행</translation>
    </message>
    <message>
        <source>Keep running, minimised</source>
        <translation>최소화하고 계속 실행</translation>
    </message>
    <message>
        <source>A run is still under way</source>
        <translation>아직 실행 중인 작업이 있습니다</translation>
    </message>
    <message>
        <source>If you stop it, its outputs stay as they were, and you can run the date again later.</source>
        <translation>중지해도 출력은 이전 그대로 남고, 이 날짜는 나중에 다시 실행할 수 있습니다.</translation>
    </message>
    <message>
        <source>The workspace was closed.</source>
        <translation>작업 공간을 닫았습니다.</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::DeskActions</name>
    <message>
        <source>Run</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Process the selected dates, unless they are already done</source>
        <translation>선택한 날짜 중 아직 완료되지 않은 날짜를 처리합니다</translation>
    </message>
    <message>
        <source>Rerun with force</source>
        <translation>강제 재실행</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>Process them again and replace their outputs</source>
        <translation>다시 처리하고 출력을 교체합니다</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>시험 실행</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Read and check the files without writing anything</source>
        <translation>아무것도 쓰지 않고 파일을 읽어 검사합니다</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Stop what is running; its outputs stay as they were</source>
        <translation>실행을 중지합니다. 출력은 이전 그대로 남습니다</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>뒤로 가기</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>개요</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>Go to the Overview</source>
        <translation>개요로 이동</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>추이</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>Records, duration and skips over time</source>
        <translation>기간별 레코드 수, 소요 시간, 건너뜀</translation>
    </message>
    <message>
        <source>Export report…</source>
        <translation>보고서 내보내기…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Save a report on a period or a run</source>
        <translation>기간이나 실행에 대한 보고서를 저장합니다</translation>
    </message>
    <message>
        <source>Look at the files again</source>
        <translation>파일 다시 확인</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::Draft</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 적용</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::DurationChart</name>
    <message>
        <source>Other dates</source>
        <translation>다른 날짜</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>이 실행</translation>
    </message>
    <message>
        <source>Duration by date</source>
        <translation>날짜별 소요 시간</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::EditorPage</name>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Forms or TOML</source>
        <translation>양식 또는 TOML</translation>
    </message>
    <message>
        <source>Forms</source>
        <translation>양식</translation>
    </message>
    <message>
        <source>TOML</source>
        <translation>TOML</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>편집</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>저장되지 않음</translation>
    </message>
    <message>
        <source>Load the file</source>
        <translation>파일 불러오기</translation>
    </message>
    <message>
        <source>Bring them back</source>
        <translation>되살리기</translation>
    </message>
    <message>
        <source>Changed on disk</source>
        <translation>디스크에서 변경됨</translation>
    </message>
    <message>
        <source>Somebody has changed the file while you were editing it. Saving will ask which to keep.</source>
        <translation>편집하는 동안 누군가 파일을 바꿨습니다. 저장할 때 어느 쪽을 남길지 묻습니다.</translation>
    </message>
    <message>
        <source>Gone from disk</source>
        <translation>디스크에서 사라짐</translation>
    </message>
    <message>
        <source>The file has been deleted or renamed. Saving makes it again.</source>
        <translation>파일이 삭제되었거나 이름이 바뀌었습니다. 저장하면 다시 만듭니다.</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>저장하지 않은 변경</translation>
    </message>
    <message>
        <source>Batchdesk ended while this job had changes that were not saved.</source>
        <translation>이 작업의 변경 내용을 저장하지 않은 채 Batchdesk가 종료되었습니다.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1번 줄: %2</translation>
    </message>
    <message>
        <source>“%1” needs correcting</source>
        <translation>“%1” 항목을 고쳐야 합니다</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::FieldRow</name>
    <message>
        <source>join ›</source>
        <translation>합치기 ›</translation>
    </message>
    <message>
        <source>Join this field and the next, if they are one value that has a separator in it</source>
        <translation>구분자가 들어 있는 하나의 값이라면 이 필드와 다음 필드를 합칩니다</translation>
    </message>
    <message>
        <source>Join with the next field</source>
        <translation>다음 필드와 합치기</translation>
    </message>
    <message>
        <source>one too many</source>
        <translation>남는 필드</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>없음</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::FileList</name>
    <message>
        <source>Input</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>Error log</source>
        <translation>오류 로그</translation>
    </message>
    <message>
        <source>not there</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>변경됨</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>교체됨</translation>
    </message>
    <message>
        <source>%1
It is no longer as it was in this run.</source>
        <translation>%1
이 실행 때와 내용이 다릅니다.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>파일</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::FileStage</name>
    <message>
        <source>No date in digits was found in the file’s name, so each day’s file is expected under the same name.</source>
        <translation>파일 이름에 숫자로 된 날짜가 없어, 매일 같은 이름으로 파일이 온다고 봅니다.</translation>
    </message>
    <message>
        <source>No file has such a name.</source>
        <translation>이런 이름의 파일이 없습니다.</translation>
    </message>
    <message>
        <source>Found files for %1: %2</source>
        <translation>파일이 있는 %1: %2</translation>
    </message>
    <message>
        <source>%1, with gaps</source>
        <translation>%1, 빠진 날 있음</translation>
    </message>
    <message>
        <source>%1. A date can have several. If a later one corrects an earlier one, choose to read only the last.</source>
        <translation>%1. 한 날짜에 파일이 여러 개일 수 있습니다. 나중 파일이 앞 파일의 정정본이라면 마지막 파일만 읽도록 선택하세요.</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::FixCommands</name>
    <message>
        <source>Dismiss %1?</source>
        <translation>%1을 제외할까요?</translation>
    </message>
    <message>
        <source>A dismissed line is left out of the outputs on purpose, and counts as filtered. The file itself is not changed, and you can undo this.</source>
        <translation>제외한 줄은 일부러 출력에서 빼며 걸러짐으로 셉니다. 파일 자체는 바뀌지 않고, 나중에 취소할 수 있습니다.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>제외</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::Form</name>
    <message>
        <source>Read from</source>
        <translation>읽을 곳</translation>
    </message>
    <message>
        <source>Write to</source>
        <translation>쓸 곳</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Fewer settings</source>
        <translation>설정 접기</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>설정 더 보기</translation>
    </message>
    <message>
        <source>This is needed.</source>
        <translation>필수 항목입니다.</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::FormField</name>
    <message>
        <source>For example: %1</source>
        <translation>예: %1</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>선택</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::GoalStage</name>
    <message>
        <source>The job’s name</source>
        <translation>작업 이름</translation>
    </message>
    <message>
        <source>Add up</source>
        <translation>합산할 열</translation>
    </message>
    <message>
        <source>By</source>
        <translation>기준 열</translation>
    </message>
    <message>
        <source>A summary</source>
        <translation>요약</translation>
    </message>
    <message>
        <source>The day’s count and total, in a small text file</source>
        <translation>하루의 건수와 합계를 작은 텍스트 파일로</translation>
    </message>
    <message>
        <source>Totals by a column</source>
        <translation>열별 합계</translation>
    </message>
    <message>
        <source>A line for each store or customer, say, in a CSV file</source>
        <translation>매장별, 고객별처럼 한 줄씩 CSV 파일로</translation>
    </message>
    <message>
        <source>A clean file</source>
        <translation>정리된 파일</translation>
    </message>
    <message>
        <source>The good lines, with plain numbers and dates, as CSV</source>
        <translation>정상인 줄만, 숫자와 날짜를 표준 형식으로 맞춰 CSV로</translation>
    </message>
    <message>
        <source>A database table</source>
        <translation>데이터베이스 테이블</translation>
    </message>
    <message>
        <source>SQLite or PostgreSQL; a rerun never doubles a row</source>
        <translation>SQLite 또는 PostgreSQL. 다시 실행해도 행이 중복되지 않음</translation>
    </message>
    <message>
        <source>Nothing: only count</source>
        <translation>없음: 건수만 셈</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::GroupList</name>
    <message>
        <source>Reasons</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>All skipped lines</source>
        <translation>건너뛴 줄 전체</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1(%2)</translation>
    </message>
    <message>
        <source>All fixes of this file</source>
        <translation>이 파일의 모든 수정</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 of %3 fixed or dismissed</source>
        <translation>%1: %3건 중 %2건 수정 또는 제외됨</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::JobDocument</name>
    <message>
        <source>%1 was changed on disk, and has been loaded again.</source>
        <translation>%1 파일이 디스크에서 바뀌어 다시 불러왔습니다.</translation>
    </message>
    <message>
        <source>Save a job that cannot run?</source>
        <translation>실행할 수 없는 작업을 저장할까요?</translation>
    </message>
    <message>
        <source>It has a mistake, and no date will run until that is corrected. %1</source>
        <translation>오류가 있어, 고치기 전에는 어느 날짜도 실행되지 않습니다. %1</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>그래도 저장</translation>
    </message>
    <message>
        <source>Which changes do you want to keep?</source>
        <translation>어느 쪽 변경을 남길까요?</translation>
    </message>
    <message>
        <source>jobs/%1.toml has changed on disk since you opened it. Saving yours loses those changes. Loading the file sets yours aside, and Undo brings them back.</source>
        <translation>jobs/%1.toml 파일이 연 뒤에 디스크에서 바뀌었습니다. 내 변경을 저장하면 그 변경은 사라집니다. 파일을 불러오면 내 변경은 치워 두며, 되돌리기로 되살릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Save mine over it</source>
        <translation>내 변경으로 덮어쓰기</translation>
    </message>
    <message>
        <source>Load the file</source>
        <translation>파일 불러오기</translation>
    </message>
    <message>
        <source>The job is saved, but not its password. %1</source>
        <translation>작업은 저장했지만 비밀번호는 저장하지 못했습니다. %1</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1의 변경 내용을 저장할까요?</translation>
    </message>
    <message>
        <source>If you do not, they are lost.</source>
        <translation>저장하지 않으면 변경 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>저장 안 함</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::JobPage</name>
    <message>
        <source>Edit</source>
        <translation>편집</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Four weeks earlier</source>
        <translation>4주 전</translation>
    </message>
    <message>
        <source>Four weeks later</source>
        <translation>4주 후</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>오늘</translation>
    </message>
    <message>
        <source>Go to date…</source>
        <translation>날짜로 이동…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Select a date, or drag across several.</source>
        <translation>날짜를 선택하거나, 끌어서 여러 날짜를 선택하세요.</translation>
    </message>
    <message>
        <source>The job file has a mistake</source>
        <translation>작업 파일에 오류가 있습니다</translation>
    </message>
    <message>
        <source>Correct it</source>
        <translation>고치기</translation>
    </message>
    <message>
        <source>Open the job file</source>
        <translation>작업 파일 열기</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <translation>yyyy년 M월</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 ~ %2</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::Legend</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::LineContext</name>
    <message>
        <source>The whole line</source>
        <translation>줄 전체</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::LogView</name>
    <message>
        <source>Search the log</source>
        <translation>로그 검색</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시각</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>메시지</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>로그</translation>
    </message>
    <message>
        <source>This run has no log.</source>
        <translation>이 실행에는 로그가 없습니다.</translation>
    </message>
    <message>
        <source>No line of the log has those words.</source>
        <translation>검색어가 들어 있는 로그가 없습니다.</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::MainWindow</name>
    <message>
        <source>Follow the &amp;system</source>
        <translation>시스템 테마 따르기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>밝게(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>어둡게(&amp;D)</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>언어/Language(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New job from a file…</source>
        <translation>파일로 새 작업 만들기(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open workspace…</source>
        <translation>작업 공간 열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open the &amp;demo</source>
        <translation>데모 열기(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>설정(&amp;S)…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>종료(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>%1 – Batchdesk</source>
        <translation>%1 – Batchdesk</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>작업 공간 열기</translation>
    </message>
    <message>
        <source>Making the demo’s files…</source>
        <translation>데모 파일을 만드는 중…</translation>
    </message>
    <message>
        <source>A test</source>
        <translation>테스트</translation>
    </message>
    <message>
        <source>Batchdesk’s notifications look like this.</source>
        <translation>Batchdesk 알림은 이렇게 표시됩니다.</translation>
    </message>
    <message>
        <source>The workspace could not be made. %1</source>
        <translation>작업 공간을 만들지 못했습니다. %1</translation>
    </message>
    <message>
        <source>Choose one day’s file</source>
        <translation>하루치 파일 선택</translation>
    </message>
    <message>
        <source>Nothing is running</source>
        <translation>실행 중인 작업 없음</translation>
    </message>
    <message>
        <source>Running %1 for %2</source>
        <translation>%1 실행 중(%2)</translation>
    </message>
    <message>
        <source>date %1 of %2</source>
        <translation>날짜 %1/%2</translation>
    </message>
    <message>
        <source>%1 more running or queued</source>
        <translation>그 밖에 %1건 실행 또는 대기 중</translation>
    </message>
    <message>
        <source>Batchdesk: %1</source>
        <translation>Batchdesk: %1</translation>
    </message>
    <message>
        <source>running</source>
        <translation>실행 중</translation>
    </message>
    <message>
        <source>No job has a schedule</source>
        <translation>일정이 있는 작업 없음</translation>
    </message>
    <message>
        <source>Something is running, so the language changes when Batchdesk next starts. Or choose it again afterwards.</source>
        <translation>실행 중인 일이 있어 언어는 Batchdesk를 다음에 시작할 때 바뀝니다. 끝난 뒤에 다시 선택해도 됩니다.</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::NewJobPage</name>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>New job from %1</source>
        <translation>%1 파일로 새 작업 만들기</translation>
    </message>
    <message>
        <source>1 of 3: Check how the file is read</source>
        <translation>1/3: 파일을 읽는 방식 확인</translation>
    </message>
    <message>
        <source>2 of 3: Choose what to make of it</source>
        <translation>2/3: 만들 결과 선택</translation>
    </message>
    <message>
        <source>3 of 3: Try it</source>
        <translation>3/3: 시험해 보기</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>시험 실행</translation>
    </message>
    <message>
        <source>The job is created, but without its password. %1</source>
        <translation>작업은 만들었지만 비밀번호는 저장하지 못했습니다. %1</translation>
    </message>
    <message>
        <source>Give up the new job?</source>
        <translation>새 작업 만들기를 그만둘까요?</translation>
    </message>
    <message>
        <source>It has not been created yet, and what you have chosen is lost.</source>
        <translation>작업이 아직 만들어지지 않아, 선택한 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>Give it up</source>
        <translation>그만두기</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::NextRuns</name>
    <message>
        <source>Paused</source>
        <translation>일시 중지됨</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, 대상 %2</translation>
    </message>
    <message>
        <source>When its file arrives</source>
        <translation>파일이 도착하면</translation>
    </message>
    <message>
        <source>Never: all of its dates are days off</source>
        <translation>실행 안 됨: 모든 날짜가 휴무일</translation>
    </message>
    <message>
        <source>What runs next</source>
        <translation>다음 실행</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::OrderButtons</name>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>위로 이동</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>아래로 이동</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::OutlineView</name>
    <message>
        <source>The job’s parts</source>
        <translation>작업 구성</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>%1, except holidays</source>
        <translation>%1, 공휴일 제외</translation>
    </message>
    <message>
        <source>&amp;Process the records</source>
        <translation>레코드 처리(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Write them to</source>
        <translation>레코드 쓰기(&amp;W)</translation>
    </message>
    <message>
        <source>New step that &amp;reads from</source>
        <translation>레코드를 읽는 새 단계(&amp;R)</translation>
    </message>
    <message>
        <source>New step with a &amp;task</source>
        <translation>태스크를 하는 새 단계(&amp;T)</translation>
    </message>
    <message>
        <source>When the job fails, &amp;ends…</source>
        <translation>작업이 실패하거나 끝날 때(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::OutlookPane</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>No run is for %1, which is a business day.</source>
        <translation>%1은 영업일인데 해당하는 실행이 없습니다.</translation>
    </message>
    <message>
        <source>%1 is a day off, so its run is dropped, not moved.</source>
        <translation>%1은 휴무일이라 실행을 옮기지 않고 생략합니다.</translation>
    </message>
    <message>
        <source>Once a date is done, its other runs do nothing.</source>
        <translation>한 날짜가 완료되면 그 날짜의 나머지 실행은 아무것도 하지 않습니다.</translation>
    </message>
    <message>
        <source>The runs show here once the mistake is corrected.</source>
        <translation>오류를 고치면 실행 예정이 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>It never runs, as all of its dates are days off.</source>
        <translation>모든 날짜가 휴무일이라 실행되지 않습니다.</translation>
    </message>
    <message>
        <source>It runs whenever a file arrives. Files that are there already are left for you.</source>
        <translation>파일이 도착할 때마다 실행됩니다. 이미 있는 파일은 직접 실행하세요.</translation>
    </message>
    <message>
        <source>It runs only when you start it.</source>
        <translation>직접 시작할 때만 실행됩니다.</translation>
    </message>
    <message>
        <source>Runs at</source>
        <translation>실행 시각</translation>
    </message>
    <message>
        <source>For the date</source>
        <translation>대상 날짜</translation>
    </message>
    <message>
        <source>Late after</source>
        <translation>기한</translation>
    </message>
    <message>
        <source>The next five runs</source>
        <translation>다음 다섯 번의 실행</translation>
    </message>
    <message>
        <source>Time zone: %1</source>
        <translation>시간대: %1</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::OverviewPage</name>
    <message>
        <source>The files of %1 have arrived and have not been processed.</source>
        <translation>%1의 파일이 도착했고 아직 처리되지 않았습니다.</translation>
    </message>
    <message>
        <source>It skipped %1, which is over the job’s limit.</source>
        <translation>%1을 건너뛰어 허용 한도를 넘었습니다.</translation>
    </message>
    <message>
        <source>It was due. %1</source>
        <translation>실행될 예정이었습니다. %1</translation>
    </message>
    <message>
        <source>It has not run, though it did a week before, and its file is not there.</source>
        <translation>일주일 전에는 실행되었는데 이날은 실행되지 않았고 파일도 없습니다.</translation>
    </message>
    <message>
        <source>Open ›</source>
        <translation>열기 ›</translation>
    </message>
    <message>
        <source>Fix lines ›</source>
        <translation>줄 수정 ›</translation>
    </message>
    <message>
        <source>See why ›</source>
        <translation>원인 보기 ›</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>확인 필요</translation>
    </message>
    <message>
        <source>The last 14 days</source>
        <translation>최근 14일</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>설정…</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>개요</translation>
    </message>
    <message>
        <source>1 thing needs attention</source>
        <translation>확인할 항목 1건</translation>
    </message>
    <message>
        <source>%1 things need attention</source>
        <translation>확인할 항목 %1건</translation>
    </message>
    <message>
        <source>Nothing needs attention</source>
        <translation>확인할 항목이 없습니다</translation>
    </message>
    <message>
        <source>No recent date is waiting for you.</source>
        <translation>최근 날짜 중 조치가 필요한 것이 없습니다.</translation>
    </message>
    <message>
        <source>Nothing has run yet</source>
        <translation>아직 실행한 것이 없습니다</translation>
    </message>
    <message>
        <source>Choose a job on the left to see which file it reads, then select a date and press Run.</source>
        <translation>왼쪽에서 작업을 골라 어떤 파일을 읽는지 확인한 다음, 날짜를 선택하고 실행을 누르세요.</translation>
    </message>
    <message>
        <source>An alert did not get through</source>
        <translation>전달되지 않은 알림이 있습니다</translation>
    </message>
    <message>
        <source>Also running or queued: %1</source>
        <translation>그 밖에 실행 또는 대기 중: %1</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::PeriodPicker</name>
    <message>
        <source>Last 7 days</source>
        <translation>최근 7일</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>최근 30일</translation>
    </message>
    <message>
        <source>Last 90 days</source>
        <translation>최근 90일</translation>
    </message>
    <message>
        <source>Last 365 days</source>
        <translation>최근 365일</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>지난달</translation>
    </message>
    <message>
        <source>From</source>
        <translation>시작일</translation>
    </message>
    <message>
        <source>To</source>
        <translation>종료일</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>작업</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>기간</translation>
    </message>
    <message>
        <source>Own dates</source>
        <translation>직접 지정</translation>
    </message>
    <message>
        <source>All jobs</source>
        <translation>모든 작업</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::PreviewPane</name>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>건너뜀</translation>
    </message>
    <message>
        <source>File</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>Preview another date’s file</source>
        <translation>다른 날짜의 파일 미리 보기</translation>
    </message>
    <message>
        <source>The file’s first lines</source>
        <translation>파일의 첫 부분</translation>
    </message>
    <message>
        <source>Some of the file is not %1. Choose its encoding.</source>
        <translation>파일의 일부가 %1 인코딩이 아닙니다. 인코딩을 선택하세요.</translation>
    </message>
    <message>
        <source>Line %1 is skipped: %2</source>
        <translation>%1번 줄을 건너뜁니다: %2</translation>
    </message>
    <message>
        <source>These are the rows before the part that needs correcting.</source>
        <translation>고쳐야 할 부분 직전까지의 행입니다.</translation>
    </message>
    <message>
        <source>A preview calls nothing outside, so these are the rows before the first request.</source>
        <translation>미리 보기는 외부를 호출하지 않으므로 첫 요청 직전까지의 행을 보여 줍니다.</translation>
    </message>
    <message>
        <source>The rows show here once the reader is complete.</source>
        <translation>읽기 설정을 마치면 행이 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>No record gets this far.</source>
        <translation>여기까지 오는 레코드가 없습니다.</translation>
    </message>
    <message>
        <source>Rows (%1)</source>
        <translation>행(%1)</translation>
    </message>
    <message>
        <source>Skipped (%1)</source>
        <translation>건너뜀(%1)</translation>
    </message>
    <message>
        <source>%1 files together</source>
        <translation>파일 %1개 합침</translation>
    </message>
    <message>
        <source>%1 read</source>
        <translation>%1건 읽음</translation>
    </message>
    <message>
        <source>Only the first %1 records</source>
        <translation>처음 %1건만</translation>
    </message>
    <message>
        <source>%1 filtered</source>
        <translation>%1건 걸러짐</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>눈금자</translation>
    </message>
    <message>
        <source>Click where a column ends, and again to take the mark away. Drag a mark to move it.</source>
        <translation>열이 끝나는 곳을 클릭하세요. 다시 클릭하면 표시가 없어지고, 끌면 옮겨집니다.</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::ProgressCard</name>
    <message>
        <source>Progress of the date</source>
        <translation>이 날짜의 진행률</translation>
    </message>
    <message>
        <source>Progress of the range</source>
        <translation>기간 전체의 진행률</translation>
    </message>
    <message>
        <source>Stop…</source>
        <translation>중지…</translation>
    </message>
    <message>
        <source>%1 · %2 (dry run)</source>
        <translation>%1 · %2(시험 실행)</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Queued behind another run</source>
        <translation>다른 실행이 끝나기를 기다리는 중</translation>
    </message>
    <message>
        <source>Date %1 of %2</source>
        <translation>날짜 %1/%2</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::Question</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::RecordEditor</name>
    <message>
        <source>Save fix</source>
        <translation>수정 저장</translation>
    </message>
    <message>
        <source>Save the fix and go on to the next line (Enter)</source>
        <translation>수정을 저장하고 다음 줄로 이동(Enter)</translation>
    </message>
    <message>
        <source>Reason (optional)</source>
        <translation>사유(선택)</translation>
    </message>
    <message>
        <source>Line %1, record %2</source>
        <translation>%1번 줄, %2번째 레코드</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1번 줄</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2의 %1</translation>
    </message>
    <message>
        <source>In %1, step %2</source>
        <translation>%1 파일, %2 단계</translation>
    </message>
    <message>
        <source>This line is too long to edit here. Dismiss it, or correct the file.</source>
        <translation>이 줄은 너무 길어 여기서 편집할 수 없습니다. 제외하거나 파일을 고치세요.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Dismissed. It is left out, and counts as filtered.</source>
        <translation>제외했습니다. 출력에서 빠지고 걸러짐으로 셉니다.</translation>
    </message>
    <message>
        <source>Fixed. It was: %1</source>
        <translation>수정했습니다. 원래 내용: %1</translation>
    </message>
    <message>
        <source>Only a run can tell whether this goes through. Enter saves it, and so does moving on.</source>
        <translation>통과할지는 실행해 봐야 알 수 있습니다. Enter를 누르거나 다른 줄로 이동하면 저장됩니다.</translation>
    </message>
    <message>
        <source>%1 To try it again, save it as it is.</source>
        <translation>%1 다시 시도하려면 그대로 저장하세요.</translation>
    </message>
    <message>
        <source>This will go through. Enter saves it, and so does moving on.</source>
        <translation>이대로면 통과합니다. Enter를 누르거나 다른 줄로 이동하면 저장됩니다.</translation>
    </message>
    <message>
        <source>The job now accepts this line. Enter saves it as it is.</source>
        <translation>이제 작업이 이 줄을 받아들입니다. Enter를 누르면 그대로 저장됩니다.</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::ReplaceDialog</name>
    <message>
        <source>Still bad</source>
        <translation>여전히 오류</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>수정됨</translation>
    </message>
    <message>
        <source>Replace across %1</source>
        <translation>%1에서 바꾸기</translation>
    </message>
    <message>
        <source>The file itself is not changed. Lines that have a fix already, or would still be skipped, are left as they are.</source>
        <translation>파일 자체는 바뀌지 않습니다. 이미 수정한 줄과 바꿔도 건너뛰게 될 줄은 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Text to find</source>
        <translation>찾을 내용</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(빈 값)</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>바꿀 내용</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>줄</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>바꾸기 전</translation>
    </message>
    <message>
        <source>After</source>
        <translation>바꾼 후</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>찾을 위치</translation>
    </message>
    <message>
        <source>the whole line</source>
        <translation>줄 전체</translation>
    </message>
    <message>
        <source>How to match</source>
        <translation>찾는 방법</translation>
    </message>
    <message>
        <source>is exactly</source>
        <translation>정확히 일치</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>포함</translation>
    </message>
    <message>
        <source>matches the pattern</source>
        <translation>패턴과 일치</translation>
    </message>
    <message>
        <source>is anything</source>
        <translation>모든 값</translation>
    </message>
    <message>
        <source>A regular expression. In the replacement, \1 is its first group.</source>
        <translation>정규식입니다. 바꿀 내용에서 \1은 첫 번째 그룹입니다.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>조건</translation>
    </message>
    <message>
        <source>put</source>
        <translation>바꿀 내용</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>Checking the lines…</source>
        <translation>줄을 검사하는 중…</translation>
    </message>
    <message>
        <source>No line would change.</source>
        <translation>바뀌는 줄이 없습니다.</translation>
    </message>
    <message>
        <source>%1 of %2 will be fixed.</source>
        <translation>%2 중 %1줄이 수정됩니다.</translation>
    </message>
    <message>
        <source>%1 would still be skipped: %2</source>
        <translation>%1줄은 여전히 건너뜁니다: %2</translation>
    </message>
    <message>
        <source>Fix %1</source>
        <translation>%1 수정</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::RulerView</name>
    <message>
        <source>Ruler</source>
        <translation>눈금자</translation>
    </message>
    <message>
        <source>The arrow keys move along it, and Space makes or takes away the end of a column.</source>
        <translation>화살표 키로 이동하고, 스페이스 키로 열의 끝을 표시하거나 없앱니다.</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::RunDialog</name>
    <message>
        <source>Stop %1?</source>
        <translation>%1 작업을 중지할까요?</translation>
    </message>
    <message>
        <source>Stop all %1 jobs?</source>
        <translation>작업 %1개를 모두 중지할까요?</translation>
    </message>
    <message>
        <source>The date that is running keeps the outputs that it had, and can be run again later. Dates that are still queued are not run.</source>
        <translation>실행 중인 날짜의 출력은 이전 그대로 남고, 나중에 다시 실행할 수 있습니다. 대기 중인 날짜는 실행하지 않습니다.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>First date</source>
        <translation>시작일</translation>
    </message>
    <message>
        <source>Last date</source>
        <translation>종료일</translation>
    </message>
    <message>
        <source>jobs</source>
        <translation>작업</translation>
    </message>
    <message>
        <source>Run %1 again for %2?</source>
        <translation>%2의 %1 작업을 다시 실행할까요?</translation>
    </message>
    <message>
        <source>Dry run %1</source>
        <translation>%1 시험 실행</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>%1 실행</translation>
    </message>
    <message>
        <source>What will happen</source>
        <translation>실행하면 일어나는 일</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>작업</translation>
    </message>
    <message>
        <source>All %1 jobs</source>
        <translation>작업 %1개 전체</translation>
    </message>
    <message>
        <source>From</source>
        <translation>기간</translation>
    </message>
    <message>
        <source>to</source>
        <translation>~</translation>
    </message>
    <message>
        <source>The first date is after the last.</source>
        <translation>시작일이 종료일보다 뒤입니다.</translation>
    </message>
    <message>
        <source>That is more than the limit of %1. Check the years.</source>
        <translation>한도(%1)를 넘습니다. 연도를 확인하세요.</translation>
    </message>
    <message>
        <source>&amp;Not yet done</source>
        <translation>아직 완료되지 않은 날짜(&amp;N)</translation>
    </message>
    <message>
        <source>Also those that &amp;failed, were stopped or had no file</source>
        <translation>실패·중지되었거나 파일이 없던 날짜 포함(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>전체(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;All, with force</source>
        <translation>전체 강제 실행(&amp;A)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Looking at the dates…</source>
        <translation>날짜를 확인하는 중…</translation>
    </message>
    <message>
        <source>Run %1 with force</source>
        <translation>%1 강제 실행</translation>
    </message>
    <message>
        <source>There is nothing to run: no file has arrived for these dates, they wait for another job, or they are running now.</source>
        <translation>실행할 것이 없습니다. 이 날짜들은 파일이 도착하지 않았거나, 다른 작업을 기다리거나, 지금 실행 중입니다.</translation>
    </message>
    <message>
        <source>There is nothing to run: these dates are done, have failed, or wait for their file or another job.</source>
        <translation>실행할 것이 없습니다. 이 날짜들은 완료 또는 실패했거나, 파일이나 다른 작업을 기다리고 있습니다.</translation>
    </message>
    <message>
        <source>%1 runs for %2.</source>
        <translation>%1 작업을 실행합니다: %2.</translation>
    </message>
    <message>
        <source>The files are read and checked. Nothing is written or replaced.</source>
        <translation>파일을 읽고 검사만 합니다. 아무것도 쓰거나 교체하지 않습니다.</translation>
    </message>
    <message>
        <source>Tasks are done again, and requests are sent again. But if a date is unfinished, or some of its POSTs did not succeed, those that did are not repeated.</source>
        <translation>태스크를 다시 수행하고 요청도 다시 보냅니다. 다만 끝나지 않은 날짜이거나 일부 POST가 실패했던 날짜에서는 이미 성공한 요청을 되풀이하지 않습니다.</translation>
    </message>
    <message>
        <source>No output is replaced.</source>
        <translation>교체되는 출력이 없습니다.</translation>
    </message>
    <message>
        <source>No file is replaced.</source>
        <translation>교체되는 파일이 없습니다.</translation>
    </message>
    <message>
        <source>If the run succeeds, this file is replaced:</source>
        <translation>실행에 성공하면 다음 파일이 교체됩니다:</translation>
    </message>
    <message>
        <source>Where a run succeeds, these %1 files are replaced:</source>
        <translation>실행에 성공하면 다음 파일 %1개가 교체됩니다:</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>외 %1개</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::RunFigures</name>
    <message>
        <source>Read</source>
        <translation>읽음</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>기록됨</translation>
    </message>
    <message>
        <source>Filtered</source>
        <translation>걸러짐</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>건너뜀</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>재시도</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>소요 시간</translation>
    </message>
    <message>
        <source>Records/s</source>
        <translation>초당 레코드</translation>
    </message>
    <message>
        <source>Left out on purpose, which includes dismissed lines</source>
        <translation>일부러 뺀 레코드입니다. 제외한 줄도 포함합니다</translation>
    </message>
    <message>
        <source>How often a request or a step was tried again after a passing fault</source>
        <translation>일시적인 장애로 요청이나 단계를 다시 시도한 횟수</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::RunPage</name>
    <message>
        <source>started %1</source>
        <translation>%1에 시작</translation>
    </message>
    <message>
        <source>started %1 by %2</source>
        <translation>%1에 %2 님이 시작</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Runs of this date</source>
        <translation>이 날짜의 실행</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>Duration by date</source>
        <translation>날짜별 소요 시간</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>감사 기록</translation>
    </message>
    <message>
        <source>No run yet</source>
        <translation>아직 실행 없음</translation>
    </message>
    <message>
        <source>Dry run: %1</source>
        <translation>시험 실행: %1</translation>
    </message>
    <message>
        <source>Earlier run: %1</source>
        <translation>이전 실행: %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::RunQueue</name>
    <message>
        <source>%1 %2</source>
        <translation>%2 %1건</translation>
    </message>
    <message>
        <source>%1 not run</source>
        <translation>미실행 %1건</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>미실행</translation>
    </message>
    <message>
        <source>%1 not started</source>
        <translation>시작 안 함 %1건</translation>
    </message>
    <message>
        <source>Dry run of %1, %2: %3. %4</source>
        <translation>%1 시험 실행, %2: %3. %4</translation>
    </message>
    <message>
        <source>%1, %2: %3. %4</source>
        <translation>%1, %2: %3. %4</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::ScheduleBar</name>
    <message>
        <source>Pause…</source>
        <translation>일시 중지…</translation>
    </message>
    <message>
        <source>Resume…</source>
        <translation>재개…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>일시 중지됨</translation>
    </message>
    <message>
        <source>Runs only by hand</source>
        <translation>수동으로만 실행</translation>
    </message>
    <message>
        <source>next %1</source>
        <translation>다음 실행 %1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>변경</translation>
    </message>
    <message>
        <source>Set a schedule</source>
        <translation>일정 설정</translation>
    </message>
    <message>
        <source>Pause %1?</source>
        <translation>%1 작업을 일시 중지할까요?</translation>
    </message>
    <message>
        <source>Until you resume it, its schedule starts nothing, and nobody hears if it is late. A run that is under way goes on, and you can still run it by hand.</source>
        <translation>재개할 때까지 일정에 따른 실행도 지연 알림도 없습니다. 진행 중인 실행은 계속되며, 수동으로는 실행할 수 있습니다.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 중지</translation>
    </message>
    <message>
        <source>Catching up also runs what fell due while it was paused, oldest first and up to %1 days back.</source>
        <translation>밀린 실행을 처리하면 일시 중지 중에 예정되었던 것도 오래된 것부터 최대 %1일 전까지 실행합니다.</translation>
    </message>
    <message>
        <source>Resume %1?</source>
        <translation>%1 작업을 재개할까요?</translation>
    </message>
    <message>
        <source>It follows its schedule again from now on.</source>
        <translation>지금부터 다시 일정을 따릅니다.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>재개</translation>
    </message>
    <message>
        <source>Resume and catch up</source>
        <translation>재개하고 밀린 실행 처리</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::Scheduling</name>
    <message>
        <source>Scheduler running in this window</source>
        <translation>이 창에서 스케줄러 실행 중</translation>
    </message>
    <message>
        <source>Scheduler running in another window on %1</source>
        <translation>%1의 다른 창에서 스케줄러 실행 중</translation>
    </message>
    <message>
        <source>Scheduler running as a service on %1</source>
        <translation>%1에서 서비스로 스케줄러 실행 중</translation>
    </message>
    <message>
        <source>No scheduler is running</source>
        <translation>실행 중인 스케줄러 없음</translation>
    </message>
    <message>
        <source>Scheduler starting…</source>
        <translation>스케줄러 시작 중…</translation>
    </message>
    <message>
        <source>Nothing starts by itself. %1</source>
        <translation>자동으로 실행되지 않습니다. %1</translation>
    </message>
    <message>
        <source>Nothing starts by itself, and nobody hears of a late date. Turn it on in the settings.</source>
        <translation>자동 실행도 지연 알림도 없습니다. 설정에서 켜세요.</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::SettingsDialog</name>
    <message>
        <source>Lines of run logs: %1. Texts of skipped lines: %2. Error logs: %3.</source>
        <translation>실행 로그 %1줄, 건너뛴 줄의 내용 %2건, 오류 로그 %3개.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>알림</translation>
    </message>
    <message>
        <source>Mail server</source>
        <translation>메일 서버</translation>
    </message>
    <message>
        <source>Retention</source>
        <translation>보관 기간</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>이 컴퓨터</translation>
    </message>
    <message>
        <source>Show a notification when an unattended run needs attention</source>
        <translation>자동 실행에 확인할 일이 생기면 알림 표시</translation>
    </message>
    <message>
        <source>Run schedules while Batchdesk is open or in the tray</source>
        <translation>Batchdesk가 열려 있거나 트레이에 있는 동안 일정 실행</translation>
    </message>
    <message>
        <source>Start at login, in the tray, with this workspace</source>
        <translation>로그인할 때 이 작업 공간을 트레이에서 시작</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어/Language</translation>
    </message>
    <message>
        <source>Who hears of every job in this workspace, once for each change. To tell somebody of one job only, add a hook in its editor. A webhook is saved as you type it; {secret:NAME} takes it from the keychain instead.</source>
        <translation>이 작업 공간의 모든 작업에 대해, 상태가 바뀔 때마다 한 번씩 알림을 받을 곳입니다. 한 작업만 알리려면 그 작업의 편집기에서 훅을 추가하세요. 웹훅은 입력한 그대로 저장되며, {secret:NAME} 형식으로 쓰면 키체인에서 가져옵니다.</translation>
    </message>
    <message>
        <source>Send a test</source>
        <translation>테스트 보내기</translation>
    </message>
    <message>
        <source>Alerts are mailed through this server. The password goes to the keychain, not into a file.</source>
        <translation>알림 메일은 이 서버로 보냅니다. 비밀번호는 파일이 아니라 키체인에 저장됩니다.</translation>
    </message>
    <message>
        <source>Nothing is deleted unless you give an age here. The scheduler then prunes once a day. Runs, their figures, the states of dates, fixes and the audit trail always stay.</source>
        <translation>여기에 기간을 정하지 않으면 아무것도 삭제하지 않습니다. 정하면 스케줄러가 하루에 한 번 정리합니다. 실행과 그 수치, 날짜별 상태, 수정, 감사 기록은 항상 남습니다.</translation>
    </message>
    <message>
        <source>Prune now…</source>
        <translation>지금 정리…</translation>
    </message>
    <message>
        <source>These hold for your account on this computer. Only one scheduler is active in a workspace at a time, and another takes over when it ends.</source>
        <translation>이 컴퓨터의 내 계정에 적용됩니다. 한 작업 공간에서는 한 번에 하나의 스케줄러만 동작하고, 그것이 끝나면 다른 스케줄러가 넘겨받습니다.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Correct this in a text editor first. %1</source>
        <translation>먼저 텍스트 편집기에서 다음을 고치세요. %1</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>저장하는 중…</translation>
    </message>
    <message>
        <source>There is no address or webhook to send a test to.</source>
        <translation>테스트를 보낼 주소나 웹훅이 없습니다.</translation>
    </message>
    <message>
        <source>The mail server took the test for %1.</source>
        <translation>메일 서버가 %1 앞으로 보낸 테스트를 접수했습니다.</translation>
    </message>
    <message>
        <source>The webhook took the test.</source>
        <translation>웹훅이 테스트를 접수했습니다.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>보내는 중…</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>세는 중…</translation>
    </message>
    <message>
        <source>Give an age first.</source>
        <translation>먼저 보관 기간을 입력하세요.</translation>
    </message>
    <message>
        <source>Nothing is that old.</source>
        <translation>그만큼 오래된 것이 없습니다.</translation>
    </message>
    <message>
        <source>Delete these for good?</source>
        <translation>영구히 삭제할까요?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Pruning…</source>
        <translation>정리하는 중…</translation>
    </message>
    <message>
        <source>Deleted. %1</source>
        <translation>삭제했습니다. %1</translation>
    </message>
    <message>
        <source>The Korean is model-translated.</source>
        <translation>한국어는 AI 모델이 번역했으며 사람의 검수를 거치지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::SettingsForm</name>
    <message>
        <source>“%1” is needed.</source>
        <translation>“%1” 항목은 필수입니다.</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::Sidebar</name>
    <message>
        <source>Never run</source>
        <translation>실행한 적 없음</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>일시 중지됨</translation>
    </message>
    <message>
        <source>%1 +%2 more</source>
        <translation>%1 외 %2건</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>개요</translation>
    </message>
    <message>
        <source>Overview and jobs</source>
        <translation>개요와 작업</translation>
    </message>
    <message>
        <source>New job…</source>
        <translation>새 작업…</translation>
    </message>
    <message>
        <source>Make a job from one day’s file. You can also drop the file on this window.</source>
        <translation>하루치 파일로 작업을 만듭니다. 파일을 이 창에 끌어다 놓아도 됩니다.</translation>
    </message>
    <message>
        <source>%1 to look at</source>
        <translation>확인할 항목 %1건</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::SkipModel</name>
    <message>
        <source>Fixed</source>
        <translation>수정됨</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>제외됨</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>줄</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>수정</translation>
    </message>
    <message>
        <source>File</source>
        <translation>파일</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::SkipSharing</name>
    <message>
        <source>At most %1 can be copied. Export them instead.</source>
        <translation>최대 %1까지 복사할 수 있습니다. 내보내기를 사용하세요.</translation>
    </message>
    <message>
        <source>Copied %1.</source>
        <translation>%1을 복사했습니다.</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::SkipTable</name>
    <message>
        <source>Search text, reason or line number</source>
        <translation>내용, 사유, 줄 번호 검색</translation>
    </message>
    <message>
        <source>Skipped lines</source>
        <translation>건너뛴 줄</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>제외됨</translation>
    </message>
    <message>
        <source>Sort by %1</source>
        <translation>%1 기준 정렬</translation>
    </message>
    <message>
        <source>This run has skipped no lines.</source>
        <translation>이 실행에서 건너뛴 줄이 없습니다.</translation>
    </message>
    <message>
        <source>No line here has those words. Try fewer, or another reason.</source>
        <translation>검색어가 들어 있는 줄이 없습니다. 검색어를 줄이거나 다른 사유를 고르세요.</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::SkipsPage</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Export lines…</source>
        <translation>줄 내보내기…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Rerun with fixes</source>
        <translation>수정 적용해 재실행</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>바꾸기…</translation>
    </message>
    <message>
        <source>Dismiss…</source>
        <translation>제외…</translation>
    </message>
    <message>
        <source>Remove fix</source>
        <translation>수정 내역 삭제</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Save the listed lines as a workbook or a CSV file</source>
        <translation>목록의 줄을 통합 문서나 CSV 파일로 저장합니다</translation>
    </message>
    <message>
        <source>Undo the last fix or dismissal</source>
        <translation>마지막 수정이나 제외를 취소합니다</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Process the date again with its fixes, and replace its outputs</source>
        <translation>수정을 적용해 이 날짜를 다시 처리하고 출력을 교체합니다</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Find and replace in the listed lines, or in those selected if there are several</source>
        <translation>목록의 줄에서, 여러 줄을 선택했다면 선택한 줄에서 찾아 바꿉니다</translation>
    </message>
    <message>
        <source>Leave the selected lines out on purpose (Delete)</source>
        <translation>선택한 줄을 일부러 뺍니다(Delete)</translation>
    </message>
    <message>
        <source>Take the fix or dismissal of the selected lines away</source>
        <translation>선택한 줄의 수정이나 제외를 없앱니다</translation>
    </message>
    <message>
        <source>Skipped lines</source>
        <translation>건너뛴 줄</translation>
    </message>
    <message>
        <source>The run failed. %1</source>
        <translation>실행에 실패했습니다. %1</translation>
    </message>
    <message>
        <source>%1 skipped %2</source>
        <translation>%1에서 %2 건너뜀</translation>
    </message>
    <message>
        <source>all fixed or dismissed</source>
        <translation>모두 수정 또는 제외됨</translation>
    </message>
    <message>
        <source>%1 left to fix</source>
        <translation>수정할 줄 %1개 남음</translation>
    </message>
    <message>
        <source>saving…</source>
        <translation>저장하는 중…</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::StepNotes</name>
    <message>
        <source>How the input was read</source>
        <translation>입력을 읽은 방식</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The log has %1 more notes.</source>
        <translation>로그에 참고 사항이 %1건 더 있습니다.</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::StepTimeline</name>
    <message>
        <source>Read %1</source>
        <translation>읽기 %1</translation>
    </message>
    <message>
        <source>Process %1</source>
        <translation>처리 %1</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>쓰기 %1</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>The times of reading, processing and writing are added up over all threads, so together they can exceed the duration. Writing includes totalling.</source>
        <translation>읽기, 처리, 쓰기 시간은 모든 스레드의 시간을 더한 것이라 합이 소요 시간보다 길 수 있습니다. 쓰기에는 집계가 포함됩니다.</translation>
    </message>
    <message>
        <source>To come</source>
        <translation>예정</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>도달하지 못함</translation>
    </message>
    <message>
        <source>Kept from run %1</source>
        <translation>실행 %1의 결과 유지</translation>
    </message>
    <message>
        <source>%1 read</source>
        <translation>%1건 읽음</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1, 소요 시간 %2</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::Toast</name>
    <message>
        <source>Close the message</source>
        <translation>메시지 닫기</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::TomlView</name>
    <message>
        <source>The job file</source>
        <translation>작업 파일</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::Tray</name>
    <message>
        <source>Open Batchdesk</source>
        <translation>Batchdesk 열기</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>종료</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::TrendChart</name>
    <message>
        <source>Nothing was skipped.</source>
        <translation>건너뛴 줄이 없습니다.</translation>
    </message>
    <message>
        <source>Nothing was run.</source>
        <translation>실행된 것이 없습니다.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>미실행</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::TrendsPage</name>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Unusual days</source>
        <translation>평소와 다른 날</translation>
    </message>
    <message>
        <source>No day is far from what is usual for its weekday. That takes two earlier weeks to tell.</source>
        <translation>같은 요일의 평소와 크게 다른 날이 없습니다. 판단하려면 이전 2주의 기록이 필요합니다.</translation>
    </message>
    <message>
        <source>A period has at most 3,660 days. Check the years.</source>
        <translation>기간은 최대 3,660일입니다. 연도를 확인하세요.</translation>
    </message>
    <message>
        <source>The job %1 has been deleted.</source>
        <translation>%1 작업은 삭제되었습니다.</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>추이</translation>
    </message>
    <message>
        <source>Point at a bar for its values, and click for its run.</source>
        <translation>막대를 가리키면 값이 보이고, 클릭하면 해당 실행으로 이동합니다.</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::TrialRows</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Preview of the rows</source>
        <translation>행 미리 보기</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::TrialSkips</name>
    <message>
        <source>Skipped lines</source>
        <translation>건너뛴 줄</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>줄</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>No line is skipped.</source>
        <translation>건너뛰는 줄이 없습니다.</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::TryStage</name>
    <message>
        <source>Only create the job</source>
        <translation>작업만 만들기</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Create and process %1</source>
        <translation>만들고 %1 처리</translation>
    </message>
    <message>
        <source>The job %1 will do this: %2 (%3).
Nothing has been written yet.</source>
        <translation>%1 작업이 할 일: %2(%3).
아직 아무것도 기록하지 않았습니다.</translation>
    </message>
    <message>
        <source>There are files for %1: %2.</source>
        <translation>%1의 파일이 있습니다: %2.</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>시험 실행</translation>
    </message>
    <message>
        <source>Reading and checking all of %1…</source>
        <translation>%1 전체를 읽고 검사하는 중…</translation>
    </message>
    <message>
        <source>The dry run failed</source>
        <translation>시험 실행에 실패했습니다</translation>
    </message>
    <message>
        <source>The dry run went through, with skips</source>
        <translation>시험 실행을 마쳤습니다(건너뜀 있음)</translation>
    </message>
    <message>
        <source>Of %1 in %2, %3 would be skipped. You can fix those after the run, or go back and change how the file is read.</source>
        <translation>%2의 %1 중 %3줄을 건너뛰게 됩니다. 실행한 뒤에 수정하거나, 뒤로 가서 파일을 읽는 방식을 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1번 줄: %2</translation>
    </message>
    <message>
        <source>The dry run went through</source>
        <translation>시험 실행을 마쳤습니다</translation>
    </message>
    <message>
        <source>It read %1 in %2, and skipped none.</source>
        <translation>%2에서 %1을 읽었고 건너뛴 줄은 없습니다.</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::WelcomePage</name>
    <message>
        <source>Process the day’s files, see what went wrong, and fix it.</source>
        <translation>그날의 파일을 처리하고, 무엇이 잘못되었는지 확인하고, 바로잡으세요.</translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation>데모 열기</translation>
    </message>
    <message>
        <source>Five jobs and three weeks of invented files, some with lines to fix</source>
        <translation>작업 5개와 3주치 가상 파일. 수정할 줄도 들어 있습니다</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>폴더 열기…</translation>
    </message>
    <message>
        <source>A workspace that you have, or an empty folder to start one in</source>
        <translation>쓰던 작업 공간, 또는 새로 시작할 빈 폴더</translation>
    </message>
    <message>
        <source>Make a job from a file…</source>
        <translation>파일로 작업 만들기…</translation>
    </message>
    <message>
        <source>Choose one day’s file, or drop it on this window</source>
        <translation>하루치 파일을 고르거나 이 창에 끌어다 놓으세요</translation>
    </message>
    <message>
        <source>Welcome to Batchdesk</source>
        <translation>Batchdesk에 오신 것을 환영합니다</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::Workbench</name>
    <message>
        <source>The file shows no other columns.</source>
        <translation>파일에 다른 열이 없습니다.</translation>
    </message>
</context>
<context>
    <name>batchdesk::ui::WorkspaceView</name>
    <message>
        <source>Exporting %1…</source>
        <translation>%1 내보내는 중…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Exported %1 to %2.</source>
        <translation>%1 내보내기 완료: %2</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>The export was cancelled, and no file was written.</source>
        <translation>내보내기를 취소했습니다. 파일은 만들지 않았습니다.</translation>
    </message>
    <message>
        <source>This workspace has no job named %1.</source>
        <translation>이 작업 공간에는 %1 작업이 없습니다.</translation>
    </message>
    <message>
        <source>No jobs yet</source>
        <translation>아직 작업이 없습니다</translation>
    </message>
    <message>
        <source>Drop one day’s file here, such as orders_20240315.csv, and Batchdesk proposes a job for it.</source>
        <translation>orders_20240315.csv 같은 하루치 파일을 여기에 끌어다 놓으면 Batchdesk가 작업을 제안합니다.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>파일 선택…</translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation>데모 열기</translation>
    </message>
    <message>
        <source>Open another folder…</source>
        <translation>다른 폴더 열기…</translation>
    </message>
    <message>
        <source>This folder is not a workspace</source>
        <translation>이 폴더는 작업 공간이 아닙니다</translation>
    </message>
    <message>
        <source>%1 has no folder named jobs. If it is on a drive that is not connected, connect that. Making it a workspace adds the folders jobs and input, and changes nothing else.</source>
        <translation>%1에 jobs 폴더가 없습니다. 연결되지 않은 드라이브에 있다면 드라이브를 연결하세요. 작업 공간으로 만들면 jobs와 input 폴더만 추가되고 다른 것은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Make it a workspace</source>
        <translation>작업 공간으로 만들기</translation>
    </message>
    <message>
        <source>This workspace cannot be opened</source>
        <translation>이 작업 공간을 열 수 없습니다</translation>
    </message>
    <message>
        <source>Stop opening it at login</source>
        <translation>로그인할 때 열지 않기</translation>
    </message>
</context>
</TS>
