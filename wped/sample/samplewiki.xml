<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
  <!-- WPED's sample wiki. The titles follow English Wikipedia's; the text is model-written and is
       not Wikipedia's. Page ids and timestamps are made up. -->
  <siteinfo>
    <sitename>WPED sample wiki (model-written)</sitename>
    <dbname>samplewiki</dbname>
    <base>https://en.wikipedia.org/wiki/Main_Page</base>
    <generator>WPED</generator>
    <case>first-letter</case>
    <namespaces>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Talk</namespace>
      <namespace key="2" case="first-letter">User</namespace>
      <namespace key="4" case="first-letter">Wikipedia</namespace>
      <namespace key="6" case="first-letter">File</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="14" case="first-letter">Category</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>George W. Bush</title><ns>0</ns><id>1</id>
    <revision><id>1001</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1001</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|President of the United States from 2001 to 2009}}
{{Infobox officeholder
| name = George W. Bush
}}
'''George Walker Bush''' (born July 6, 1946) is an [[United States|American]] politician who was the 43rd [[president of the United States]], from 2001 to 2009. A [[Republican Party (United States)|Republican]] and the eldest son of [[George H. W. Bush]], he had been governor of [[Texas]]. After the [[September 11 attacks]], Bush sent troops to [[Afghanistan]] and began the [[Iraq War]]. His vice president was [[Dick Cheney]].

[[Category:1946 births]]
[[Category:Living people]]
[[Category:Presidents of the United States]]
[[Category:Governors of Texas]]
[[Category:21st-century American politicians]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>George H. W. Bush</title><ns>0</ns><id>2</id>
    <revision><id>1002</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1002</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|President of the United States from 1989 to 1993}}
{{Infobox officeholder
| name = George H. W. Bush
}}
'''George Herbert Walker Bush''' (June 12, 1924 – November 30, 2018) was an [[United States|American]] politician who was the 41st [[president of the United States]], from 1989 to 1993. A [[Republican Party (United States)|Republican]], he had led the [[Central Intelligence Agency|CIA]] and served under [[Ronald Reagan]]. His vice president was [[Dan Quayle]]. Bush and [[Dan Quayle|Quayle]] lost the election of [[1992]] to [[Bill Clinton]].

[[Category:1924 births]]
[[Category:2018 deaths]]
[[Category:Presidents of the United States]]
[[Category:20th-century American politicians]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Dan Quayle</title><ns>0</ns><id>3</id>
    <revision><id>1003</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1003</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Vice President of the United States from 1989 to 1993}}
{{Infobox officeholder
| name = Dan Quayle
}}
'''James Danforth Quayle''' (born February 4, 1947) is an [[United States|American]] politician and lawyer who was vice president under [[George H. W. Bush]] from 1989 to 1993. Quayle, a [[Republican Party (United States)|Republican]], sat in the [[United States Senate|Senate]] for Indiana until [[George H. W. Bush|George Bush]] chose him as running mate in 1988.

[[Category:1947 births]]
[[Category:Living people]]
[[Category:Vice presidents of the United States]]
[[Category:Indiana lawyers]]
[[Category:20th-century American politicians]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Dick Cheney</title><ns>0</ns><id>4</id>
    <revision><id>1004</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1004</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Vice President of the United States from 2001 to 2009}}
{{Infobox officeholder
| name = Dick Cheney
}}
'''Dick Cheney''' (born January 30, 1941) was an [[United States|American]] vice president, serving under [[George W. Bush]] from 2001 to 2009. Cheney, a [[Republican Party (United States)|Republican]], had earlier run the [[The Pentagon|Pentagon]]. He urged [[George W. Bush|President Bush]] to invade [[Iraq]].

[[Category:1941 births]]
[[Category:Vice presidents of the United States]]
[[Category:21st-century American politicians]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Bill Clinton</title><ns>0</ns><id>5</id>
    <revision><id>1005</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1005</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|President of the United States from 1993 to 2001}}
{{Infobox officeholder
| name = Bill Clinton
}}
'''William Jefferson Clinton''' (born August 19, 1946) is an [[United States|American]] politician and lawyer who was the 42nd [[president of the United States]]. A [[Democratic Party (United States)|Democrat]], Clinton defeated [[George H. W. Bush]] in [[1992]] with [[Al Gore]] and was followed by [[George W. Bush]]. He is married to [[Hillary Clinton]].

[[Category:1946 births]]
[[Category:Living people]]
[[Category:Presidents of the United States]]
[[Category:Arkansas lawyers]]
[[Category:20th-century American politicians]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Hillary Clinton</title><ns>0</ns><id>6</id>
    <revision><id>1006</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1006</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American politician and diplomat (born 1947)}}
{{Infobox officeholder
| name = Hillary Clinton
}}
'''Hillary Rodham Clinton''' (born October 26, 1947) is an [[United States|American]] politician and lawyer who was secretary of state under [[Barack Obama]]. The wife of [[Bill Clinton]], she later sat in the [[United States Senate|Senate]]. Clinton was the [[Democratic Party (United States)|Democratic]] nominee in 2016 and lost to [[Donald Trump]].

[[Category:1947 births]]
[[Category:Living people]]
[[Category:American women lawyers]]
[[Category:21st-century American politicians]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Al Gore</title><ns>0</ns><id>7</id>
    <revision><id>1007</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1007</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Vice President of the United States from 1993 to 2001}}
{{Infobox officeholder
| name = Al Gore
}}
'''Al Gore''' (born March 31, 1948) is an [[United States|American]] politician who was vice president under [[Bill Clinton|President Clinton]]. Gore lost the 2000 election to [[George W. Bush|George Bush]] after the [[Supreme Court of the United States|Supreme Court]] halted a recount in [[Florida]].

[[Category:1948 births]]
[[Category:Living people]]
[[Category:20th-century American politicians]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Barack Obama</title><ns>0</ns><id>8</id>
    <revision><id>1008</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1008</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|President of the United States from 2009 to 2017}}
{{Infobox officeholder
| name = Barack Obama
}}
'''Barack Obama''' (born August 4, 1961) is an [[United States|American]] politician who was the 44th [[president of the United States]], following [[George W. Bush]]. A [[Democratic Party (United States)|Democrat]], Obama studied law at [[Harvard University|Harvard]] and worked in [[Chicago]]. His vice president was [[Joe Biden]], and he is married to [[Michelle Obama]].

[[Category:1961 births]]
[[Category:Living people]]
[[Category:Presidents of the United States]]
[[Category:Illinois lawyers]]
[[Category:21st-century American politicians]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Michelle Obama</title><ns>0</ns><id>9</id>
    <revision><id>1009</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1009</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|First Lady of the United States from 2009 to 2017}}
{{Infobox officeholder
| name = Michelle Obama
}}
'''Michelle Obama''' (born January 17, 1964) is an [[United States|American]] lawyer and author from [[Chicago]]. She lived in the [[White House]] as the wife of [[Barack Obama]].

[[Category:1964 births]]
[[Category:Living people]]
[[Category:American women lawyers]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Donald Trump</title><ns>0</ns><id>10</id>
    <revision><id>1010</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1010</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American politician and businessman (born 1946)}}
{{Infobox officeholder
| name = Donald Trump
}}
'''Donald Trump''' (born June 14, 1946) is an [[United States|American]] politician and businessman from [[New York City|New York]], elected [[president of the United States]] in 2016 and 2024. A [[Republican Party (United States)|Republican]], Trump defeated [[Hillary Clinton]] and [[Kamala Harris]], and lost to [[Joe Biden]] in 2020.

[[Category:1946 births]]
[[Category:Living people]]
[[Category:Presidents of the United States]]
[[Category:21st-century American politicians]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Joe Biden</title><ns>0</ns><id>11</id>
    <revision><id>1011</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1011</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|President of the United States from 2021 to 2025}}
{{Infobox officeholder
| name = Joe Biden
}}
'''Joe Biden''' (born November 20, 1942) is an [[United States|American]] politician who was the 46th [[president of the United States]]. A [[Democratic Party (United States)|Democrat]], Biden spent 36 years in the [[United States Senate|Senate]] and eight as vice president to [[Barack Obama|Obama]]. He defeated [[Donald Trump|Trump]] in 2020.

[[Category:1942 births]]
[[Category:Presidents of the United States]]
[[Category:21st-century American politicians]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Kamala Harris</title><ns>0</ns><id>12</id>
    <revision><id>1012</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1012</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Vice President of the United States from 2021 to 2025}}
{{Infobox officeholder
| name = Kamala Harris
}}
'''Kamala Harris''' (born October 20, 1964) is an [[United States|American]] politician and lawyer who was vice president under [[Joe Biden|Biden]]. Harris, a [[Democratic Party (United States)|Democrat]], had represented [[California]] in the [[United States Senate|Senate]].

[[Category:1964 births]]
[[Category:Living people]]
[[Category:California lawyers]]
[[Category:21st-century American politicians]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Ronald Reagan</title><ns>0</ns><id>13</id>
    <revision><id>1013</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1013</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|President of the United States from 1981 to 1989}}
{{Infobox officeholder
| name = Ronald Reagan
}}
'''Ronald Reagan''' (1911–2004) was an [[United States|American]] politician and actor who was the 40th [[president of the United States]]. A [[Republican Party (United States)|Republican]] from [[California]], Reagan negotiated with [[Mikhail Gorbachev]] late in the [[Cold War]]. His vice president was [[George H. W. Bush|George Bush]].

[[Category:1911 births]]
[[Category:2004 deaths]]
[[Category:Presidents of the United States]]
[[Category:20th-century American politicians]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>George Washington</title><ns>0</ns><id>14</id>
    <revision><id>1014</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1014</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|President of the United States from 1789 to 1797}}
{{Infobox officeholder
| name = George Washington
}}
'''George Washington''' (1732–1799) was an [[United States|American]] general and statesman who was the first [[president of the United States]]. Washington led the army that won independence. [[Washington, D.C.]] and the state of [[Washington (state)|Washington]] are named after him.

[[Category:1732 births]]
[[Category:1799 deaths]]
[[Category:Presidents of the United States]]
[[Category:18th-century American politicians]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Thurgood Marshall</title><ns>0</ns><id>15</id>
    <revision><id>1015</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1015</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|US Supreme Court justice from 1967 to 1991}}
{{Infobox officeholder
| name = Thurgood Marshall
}}
'''Thurgood Marshall''' (1908–1993) was an [[United States|American]] lawyer and the first Black justice of the [[Supreme Court of the United States|Supreme Court]]. Marshall worked for the [[NAACP]] and founded its [[NAACP Legal Defense and Educational Fund|Legal Defense and Educational Fund]].

[[Category:1908 births]]
[[Category:1993 deaths]]
[[Category:American civil rights lawyers]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Angela Merkel</title><ns>0</ns><id>16</id>
    <revision><id>1016</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1016</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Chancellor of Germany from 2005 to 2021}}
{{Infobox officeholder
| name = Angela Merkel
}}
'''Angela Merkel''' (born 17 July 1954) is a [[Germany|German]] politician who was chancellor of [[Germany]] from 2005 to 2021. Merkel led the [[Christian Democratic Union of Germany|Christian Democratic Union]] and steered the [[European Union]] through a debt crisis. From [[Berlin]] she dealt with [[George W. Bush]], [[Barack Obama|Obama]] and [[Vladimir Putin|Putin]]; [[Olaf Scholz]] succeeded her.

[[Category:1954 births]]
[[Category:Living people]]
[[Category:Chancellors of Germany]]
[[Category:21st-century German politicians]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Emmanuel Macron</title><ns>0</ns><id>17</id>
    <revision><id>1017</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1017</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|French politician (born 1977)}}
{{Infobox officeholder
| name = Emmanuel Macron
}}
'''Emmanuel Macron''' (born 21 December 1977) is a [[France|French]] politician, elected president of [[France]] in 2017 and 2022. Macron had been a banker in [[Paris]]. He worked with [[Angela Merkel]] on a recovery fund for the [[European Union|EU]].

[[Category:1977 births]]
[[Category:Living people]]
[[Category:Presidents of France]]
[[Category:21st-century French politicians]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Vladimir Putin</title><ns>0</ns><id>18</id>
    <revision><id>1018</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1018</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Russian politician (born 1952)}}
{{Infobox officeholder
| name = Vladimir Putin
}}
'''Vladimir Putin''' (born 7 October 1952) is a [[Russia|Russian]] politician who succeeded [[Boris Yeltsin]] as president of [[Russia]] in 2000. Putin was criticised that year over the loss of the [[Russian submarine Kursk (K-141)|Kursk]], and first met [[George W. Bush]] in 2001. He ordered the invasion of [[Ukraine]] in 2022.

[[Category:1952 births]]
[[Category:Living people]]
[[Category:Presidents of Russia]]
[[Category:21st-century Russian politicians]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Tony Blair</title><ns>0</ns><id>19</id>
    <revision><id>1019</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1019</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Prime Minister of the United Kingdom from 1997 to 2007}}
{{Infobox officeholder
| name = Tony Blair
}}
'''Sir Anthony Blair''' (born 6 May 1953) is a [[United Kingdom|British]] politician who led the [[Labour Party (UK)|Labour Party]] and was prime minister from 1997 to 2007. Blair joined [[George W. Bush|George Bush]] in the [[Iraq War]].

[[Category:1953 births]]
[[Category:Living people]]
[[Category:Prime ministers of the United Kingdom]]
[[Category:English barristers]]
[[Category:20th-century British politicians]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Elton John</title><ns>0</ns><id>20</id>
    <revision><id>1020</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1020</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|British musician (born 1947)}}
{{Infobox musical artist
| name = Elton John
}}
Sir '''Elton John''' (born 25 March 1947) is a [[United Kingdom|British]] singer, pianist and songwriter from [[London]]. He has written most of his songs with Bernie Taupin. Elton John was knighted by [[Elizabeth II]] in 1998.

[[Category:1947 births]]
[[Category:Living people]]
[[Category:English pop singers]]
[[Category:English pianists]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Freddie Mercury</title><ns>0</ns><id>21</id>
    <revision><id>1021</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1021</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|British rock singer (1946–1991)}}
{{Infobox musical artist
| name = Freddie Mercury
}}
'''Freddie Mercury''' (1946–1991) was a [[United Kingdom|British]] singer and songwriter who fronted the rock band [[Queen (band)|Queen]]. Mercury wrote "[[Bohemian Rhapsody]]" and sang with [[Queen (band)|Queen]] and its guitarist [[Brian May]] until his death in [[London]].

[[Category:1946 births]]
[[Category:1991 deaths]]
[[Category:British rock singers]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Brian May</title><ns>0</ns><id>22</id>
    <revision><id>1022</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1022</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|British guitarist (born 1947)}}
{{Infobox musical artist
| name = Brian May
}}
'''Brian May''' (born 19 July 1947) is an [[England|English]] guitarist and astrophysicist. He formed [[Queen (band)|Queen]] with [[Freddie Mercury]] and wrote several songs that [[Freddie Mercury|Mercury]] sang.

[[Category:1947 births]]
[[Category:Living people]]
[[Category:English rock guitarists]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Rowan Atkinson</title><ns>0</ns><id>23</id>
    <revision><id>1023</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1023</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|English actor and comedian (born 1955)}}
{{Infobox person
| name = Rowan Atkinson
}}
'''Rowan Atkinson''' (born 6 January 1955) is an [[England|English]] actor and comedian. Atkinson played the title roles in [[Mr. Bean]] and, for the [[BBC]], Blackadder.

[[Category:1955 births]]
[[Category:Living people]]
[[Category:English male comedians]]
[[Category:English male television actors]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Farrah Fawcett</title><ns>0</ns><id>24</id>
    <revision><id>1024</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1024</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American actress (1947–2009)}}
{{Infobox person
| name = Farrah Fawcett
}}
'''Farrah Fawcett''' (1947–2009) was an [[United States|American]] actress from [[Texas]] who starred in [[Charlie's Angels]]. While married to [[Lee Majors]], Fawcett was billed as '''Farrah Fawcett-Majors'''.

[[Category:1947 births]]
[[Category:2009 deaths]]
[[Category:American television actresses]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Lee Majors</title><ns>0</ns><id>25</id>
    <revision><id>1025</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1025</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American actor (born 1939)}}
{{Infobox person
| name = Lee Majors
}}
'''Lee Majors''' (born April 23, 1939) is an [[United States|American]] actor who starred in The Six Million Dollar Man. He was married to [[Farrah Fawcett]] from 1973 to 1982.

[[Category:1939 births]]
[[Category:American male television actors]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Aleksandr Solzhenitsyn</title><ns>0</ns><id>26</id>
    <revision><id>1026</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1026</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Russian writer (1918–2008)}}
{{Infobox writer
| name = Aleksandr Solzhenitsyn
}}
'''Aleksandr Solzhenitsyn''' (1918–2008) was a [[Russia|Russian]] writer who spent eight years in [[Soviet Union|Soviet]] prisons and camps. Solzhenitsyn won the [[Nobel Prize]] in 1970 and was expelled after [[The Gulag Archipelago]] appeared.

[[Category:1918 births]]
[[Category:2008 deaths]]
[[Category:Russian male novelists]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Paris Hilton</title><ns>0</ns><id>27</id>
    <revision><id>1027</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1027</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American media personality (born 1981)}}
{{Infobox person
| name = Paris Hilton
}}
'''Paris Hilton''' (born February 17, 1981) is an [[United States|American]] media personality and businesswoman. Born in [[New York City|New York]] to the family behind the Hilton hotels, she lives in [[Los Angeles]].

[[Category:1981 births]]
[[Category:Living people]]
[[Category:American socialites]]
[[Category:American television personalities]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Michael Jordan</title><ns>0</ns><id>28</id>
    <revision><id>1028</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1028</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American basketball player (born 1963)}}
{{Infobox basketball biography
| name = Michael Jordan
}}
'''Michael Jordan''' (born February 17, 1963) is an [[United States|American]] former basketball player. Jordan won six [[National Basketball Association|NBA]] championships with the [[Chicago Bulls]] and lent his name to a line of [[Nike, Inc.|Nike]] shoes.

[[Category:1963 births]]
[[Category:Living people]]
[[Category:American men's basketball players]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Whitney Houston</title><ns>0</ns><id>29</id>
    <revision><id>1029</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1029</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American singer (1963–2012)}}
{{Infobox musical artist
| name = Whitney Houston
}}
'''Whitney Houston''' (1963–2012) was an [[United States|American]] singer and actress. Houston starred in The Bodyguard, whose soundtrack is among the best-selling albums.

[[Category:1963 births]]
[[Category:2012 deaths]]
[[Category:American women pop singers]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Henry Ford</title><ns>0</ns><id>30</id>
    <revision><id>1030</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1030</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American industrialist (1863–1947)}}
{{Infobox person
| name = Henry Ford
}}
'''Henry Ford''' (1863–1947) was an [[United States|American]] industrialist who founded the [[Ford Motor Company]] in [[Detroit]]. His moving assembly line made cars affordable.

[[Category:1863 births]]
[[Category:1947 deaths]]
[[Category:American businesspeople]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Standard &amp; Poor's</title><ns>0</ns><id>31</id>
    <revision><id>1031</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1031</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American credit rating agency}}
{{Infobox company
| name = Standard &amp; Poor's
}}
'''Standard &amp; Poor's''' ('''S&amp;P''') is an [[United States|American]] credit rating agency based in [[New York City|New York]]. The company grades the debt of firms, [[bank]]s and [[government]]s, and gave its name to an index of 500 shares, many traded on the [[New York Stock Exchange]].

[[Category:Credit rating agencies]]
[[Category:Financial services companies of the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Toyota</title><ns>0</ns><id>32</id>
    <revision><id>1032</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1032</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Japanese car manufacturer}}
{{Infobox company
| name = Toyota
}}
'''Toyota Motor Corporation''' is a [[Japan|Japanese]] car manufacturer founded in 1937. Toyota makes the [[Toyota Prius|Prius]] and competes with [[Ford Motor Company|Ford]], [[General Motors]] and [[Volkswagen]].

[[Category:Car manufacturers of Japan]]
[[Category:Japanese companies established in 1937]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Ford Motor Company</title><ns>0</ns><id>33</id>
    <revision><id>1033</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1033</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American car manufacturer}}
{{Infobox company
| name = Ford Motor Company
}}
The '''Ford Motor Company''' ('''Ford''') is an [[United States|American]] car manufacturer based near [[Detroit]]. [[Henry Ford]] founded it in 1903. Ford is listed on the [[New York Stock Exchange]], and its rivals include [[General Motors]] and [[Toyota]].

[[Category:Car manufacturers of the United States]]
[[Category:American companies established in 1903]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>General Motors</title><ns>0</ns><id>34</id>
    <revision><id>1034</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1034</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American car manufacturer}}
{{Infobox company
| name = General Motors
}}
'''General Motors''' ('''GM''') is an [[United States|American]] car manufacturer based in [[Detroit]]. It outsold [[Ford Motor Company|Ford]] and all others for decades, until [[Toyota]] passed it in 2008.

[[Category:Car manufacturers of the United States]]
[[Category:Companies based in Detroit]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Intel</title><ns>0</ns><id>35</id>
    <revision><id>1035</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1035</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American semiconductor company}}
{{dablink|This article is about the company. For gathered information, see Intelligence assessment.}}
{{Infobox company
| name = Intel
}}
'''Intel Corporation''' is an [[United States|American]] semiconductor company based in [[California]]. Intel makes the processors of many computers that run [[Microsoft Windows]], in competition with [[AMD]].

[[Category:Semiconductor companies of the United States]]
[[Category:American companies established in 1968]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>AMD</title><ns>0</ns><id>36</id>
    <revision><id>1036</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1036</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American semiconductor company}}
{{Infobox company
| name = AMD
}}
'''Advanced Micro Devices''' ('''AMD''') is an [[United States|American]] semiconductor company based in [[California]]. AMD competes with [[Intel]] in processors and with [[Nvidia]] in graphics chips.

[[Category:Semiconductor companies of the United States]]
[[Category:American companies established in 1969]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>EBay</title><ns>0</ns><id>37</id>
    <revision><id>1037</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1037</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American e-commerce company}}
{{lowercase title}}
{{Infobox company
| name = EBay
}}
'''eBay''' is an [[United States|American]] e-commerce company based in [[California]]. Buyers bid for goods on eBay, which owned [[PayPal]] until 2015. Shares in eBay trade on the [[Nasdaq]].

[[Category:Online marketplaces of the United States]]
[[Category:American companies established in 1995]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>PayPal</title><ns>0</ns><id>38</id>
    <revision><id>1038</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1038</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American payments company}}
{{Infobox company
| name = PayPal
}}
'''PayPal''' is an [[United States|American]] company that handles online payments. [[Elon Musk]] was an early chief executive, and [[eBay]] bought it in 2002.

[[Category:Financial services companies of the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Reuters</title><ns>0</ns><id>39</id>
    <revision><id>1039</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1039</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|International news agency}}
{{Infobox company
| name = Reuters
}}
'''Reuters''' is a news agency founded in [[London]] in 1851. Like the [[Associated Press]] and [[Agence France-Presse]], Reuters supplies reports to [[newspaper]]s worldwide.

[[Category:News agencies based in the United Kingdom]]
[[Category:British companies established in 1851]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>New York Stock Exchange</title><ns>0</ns><id>40</id>
    <revision><id>1040</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1040</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American stock exchange}}
{{Infobox exchange
| name = New York Stock Exchange
}}
The '''New York Stock Exchange''' ('''NYSE''') is an [[United States|American]] stock exchange on [[Wall Street]] in [[New York City|New York]]. It dates from 1792, and its main rival is the [[Nasdaq]].

[[Category:Stock exchanges in the United States]]
[[Category:Financial services companies established in 1792]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Republican Party (United States)</title><ns>0</ns><id>41</id>
    <revision><id>1041</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1041</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American political party}}
{{Infobox political party
| name = Republican Party
}}
The '''Republican Party''', also called the '''GOP''', is one of the two major political parties in the [[United States]]; the other is the [[Democratic Party (United States)|Democratic Party]]. Its presidents include [[Abraham Lincoln]], [[Ronald Reagan|Reagan]], [[George W. Bush]] and [[Donald Trump|Trump]].

[[Category:Political parties in the United States]]
[[Category:Political parties established in 1854]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Democratic Party (United States)</title><ns>0</ns><id>42</id>
    <revision><id>1042</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1042</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American political party}}
{{Infobox political party
| name = Democratic Party
}}
The '''Democratic Party''' is one of the two major political parties in the [[United States]], opposed by the [[Republican Party (United States)|GOP]]. Its presidents include [[John F. Kennedy]], [[Bill Clinton|Clinton]], [[Barack Obama|Obama]] and [[Joe Biden|Biden]].

[[Category:Political parties in the United States]]
[[Category:Political parties established in 1828]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>NATO</title><ns>0</ns><id>43</id>
    <revision><id>1043</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1043</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Intergovernmental military alliance}}
{{Infobox organization
| name = NATO
}}
The '''North Atlantic Treaty Organization''' ('''NATO'''), or '''North Atlantic Alliance''', is a military alliance of the [[United States]], [[Canada]] and thirty [[Europe|European]] states. NATO was founded in 1949, early in the [[Cold War]], and is based in [[Brussels]].

[[Category:International military organizations]]
[[Category:Organizations established in 1949]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>NAACP</title><ns>0</ns><id>44</id>
    <revision><id>1044</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1044</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American civil rights organization}}
{{Infobox organization
| name = NAACP
}}
The '''NAACP''' is a civil rights organization in the [[United States]], founded in 1909. Its lawyers, led by [[Thurgood Marshall]], formed the [[NAACP Legal Defense and Educational Fund]].

[[Category:Civil rights organizations in the United States]]
[[Category:Organizations established in 1909]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>NAACP Legal Defense and Educational Fund</title><ns>0</ns><id>45</id>
    <revision><id>1045</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1045</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American civil rights law organization}}
{{Infobox organization
| name = NAACP Legal Defense and Educational Fund
}}
The '''NAACP Legal Defense and Educational Fund''' is an [[United States|American]] civil rights organization based in [[New York City|New York]]. [[Thurgood Marshall]] founded it in 1940, and it has been separate from the [[NAACP]] since 1957. It won the case against school segregation in the [[Supreme Court of the United States|Supreme Court]].

[[Category:Civil rights organizations in the United States]]
[[Category:Organizations established in 1940]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>World Health Organization</title><ns>0</ns><id>46</id>
    <revision><id>1046</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1046</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|United Nations health agency}}
{{Infobox organization
| name = World Health Organization
}}
The '''World Health Organization''' ('''WHO''') is an agency of the [[United Nations]] for public health, based in [[Geneva]]. The WHO led the eradication of smallpox and declared the [[COVID-19 pandemic]] in [[March]] 2020.

[[Category:United Nations specialized agencies]]
[[Category:Organizations established in 1948]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>International Monetary Fund</title><ns>0</ns><id>47</id>
    <revision><id>1047</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1047</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|International financial institution}}
{{Infobox organization
| name = International Monetary Fund
}}
The '''International Monetary Fund''' ('''IMF''') is an international financial organization based in [[Washington, D.C.|Washington]]. Founded with the [[World Bank]], the IMF lends to [[government]]s in trouble, such as those of [[Greece]] and [[Argentina]].

[[Category:United Nations specialized agencies]]
[[Category:Organizations established in 1945]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Queen (band)</title><ns>0</ns><id>48</id>
    <revision><id>1048</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1048</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|British rock band}}
{{Infobox musical artist
| name = Queen
}}
'''Queen''' are a [[United Kingdom|British]] rock band formed in [[London]] in 1970 by [[Freddie Mercury]], [[Brian May]] and Roger Taylor. [[Freddie Mercury|Mercury]] wrote the best-known Queen song, "[[Bohemian Rhapsody]]".

[[Category:English rock music groups]]
[[Category:Musical groups established in 1970]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Bush (British band)</title><ns>0</ns><id>49</id>
    <revision><id>1049</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1049</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|British rock band}}
{{Infobox musical artist
| name = Bush
}}
'''Bush''' are a [[United Kingdom|British]] rock band formed in [[London]] in [[1992]]. Their first album, Sixteen Stone, sold best in the [[United States]].

[[Category:English rock music groups]]
[[Category:Musical groups established in 1992]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Chicago Bulls</title><ns>0</ns><id>50</id>
    <revision><id>1050</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1050</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Basketball team in Chicago}}
{{Infobox basketball club
| name = Chicago Bulls
}}
The '''Chicago Bulls''' are an [[United States|American]] basketball team based in [[Chicago]]. Led by [[Michael Jordan]], they won six [[National Basketball Association|NBA]] titles, and [[Michael Jordan|Jordan]] was named the best player of each final.

[[Category:National Basketball Association teams]]
[[Category:Basketball teams established in 1966]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>United States</title><ns>0</ns><id>51</id>
    <revision><id>1051</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1051</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in North America}}
{{Infobox country
| name = United States
}}
The '''United States''' is a country in North America, between [[Canada]] and [[Mexico]]. Its capital is [[Washington, D.C.]], and its largest cities are [[New York City|New York]], [[Los Angeles]], [[Chicago]] and [[Houston]]. It is a federation of fifty states, whose laws are made by [[United States Congress|Congress]], and a founder of [[NATO]] and the [[United Nations]].

[[Category:United States]]
[[Category:Countries in North America]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>France</title><ns>0</ns><id>52</id>
    <revision><id>1052</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1052</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in Western Europe}}
{{Infobox country
| name = France
}}
'''France''' is a country in western [[Europe]] that borders [[Germany]], [[Belgium]], [[Switzerland]], [[Italy]] and [[Spain]]. Its capital is [[Paris]]. France is a founder of the [[European Union]] and of the [[North Atlantic Treaty Organization]].

[[Category:France]]
[[Category:Countries in Europe]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Germany</title><ns>0</ns><id>53</id>
    <revision><id>1053</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1053</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in Central Europe}}
{{Infobox country
| name = Germany
}}
'''Germany''' is a country in central [[Europe]], between [[France]] and [[Poland]]. Its capital is [[Berlin]]. Divided after [[World War II]] and reunited in 1990, Germany has the largest economy in the [[European Union|EU]]; [[Angela Merkel|Merkel]] led it for sixteen years.

[[Category:Germany]]
[[Category:Countries in Europe]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Russia</title><ns>0</ns><id>54</id>
    <revision><id>1054</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1054</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in Eastern Europe and North Asia}}
{{Infobox country
| name = Russia
}}
'''Russia''' is a country in eastern [[Europe]] and northern [[Asia]], the largest in the world. Its capital is [[Moscow]]. Russia was the core of the [[Soviet Union]] and has been dominated by [[Vladimir Putin]] since 2000.

[[Category:Russia]]
[[Category:Countries in Europe]]
[[Category:Countries in Asia]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>United Kingdom</title><ns>0</ns><id>55</id>
    <revision><id>1055</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1055</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in Northwestern Europe}}
{{Infobox country
| name = United Kingdom
}}
The '''United Kingdom''' is a country in northwestern [[Europe]], made up of [[England]], [[Scotland]], Wales and Northern Ireland. Its capital is [[London]]. It belongs to [[NATO]] and left the [[European Union]] in 2020.

[[Category:United Kingdom]]
[[Category:Countries in Europe]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Georgia (country)</title><ns>0</ns><id>56</id>
    <revision><id>1056</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1056</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in the Caucasus}}
{{Infobox country
| name = Georgia
}}
'''Georgia''' is a country in the Caucasus, on the [[Black Sea]] between [[Russia]] and [[Turkey]]. Its capital is [[Tbilisi]]. Georgia left the [[Soviet Union]] in 1991 and fought a short war with Russia in 2008.

[[Category:Georgia (country)]]
[[Category:Countries in Europe]]
[[Category:Countries in Asia]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Jordan</title><ns>0</ns><id>57</id>
    <revision><id>1057</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1057</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in West Asia}}
{{About|the country|the basketball player|Michael Jordan}}
{{Infobox country
| name = Jordan
}}
'''Jordan''' is a country in the [[Middle East]] that borders [[Syria]], [[Iraq]], [[Saudi Arabia]] and [[Israel]]. Jordan is a monarchy, and its capital is [[Amman]].

[[Category:Jordan]]
[[Category:Countries in Asia]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Georgia (U.S. state)</title><ns>0</ns><id>58</id>
    <revision><id>1058</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1058</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|U.S. state}}
{{Infobox U.S. state
| name = Georgia
}}
'''Georgia''' is a state in the southeastern [[United States]], north of [[Florida]]. Its capital is [[Atlanta]]. [[Jimmy Carter]] was governor of Georgia.

[[Category:States of the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Washington (state)</title><ns>0</ns><id>59</id>
    <revision><id>1059</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1059</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|U.S. state}}
{{Infobox U.S. state
| name = Washington
}}
'''Washington''' is a state in the northwestern [[United States]], named after [[George Washington]]. Its largest city is [[Seattle]], and [[Microsoft]] is based there.

[[Category:States of the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Texas</title><ns>0</ns><id>60</id>
    <revision><id>1060</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1060</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|U.S. state}}
{{Infobox U.S. state
| name = Texas
}}
'''Texas''' is a state in the southern [[United States]], on the border with [[Mexico]]. Its largest city is [[Houston]]. [[George W. Bush]] was governor of Texas from 1995 to 2000.

[[Category:States of the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Tbilisi</title><ns>0</ns><id>61</id>
    <revision><id>1061</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1061</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Capital of Georgia}}
{{Infobox settlement
| name = Tbilisi
}}
'''Tbilisi''' is the capital and largest city of [[Georgia (country)|Georgia]]. It lies on the Kura river and was once part of the [[Soviet Union]].

[[Category:Capitals in Asia]]
[[Category:Cities and towns in Georgia (country)]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Atlanta</title><ns>0</ns><id>62</id>
    <revision><id>1062</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1062</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Capital of the U.S. state of Georgia}}
{{Infobox settlement
| name = Atlanta
}}
'''Atlanta''' is the capital and largest city of the [[United States|U.S.]] state of [[Georgia (U.S. state)|Georgia]]. It is the home of [[The Coca-Cola Company|Coca-Cola]], and the birthplace of [[CNN]] and [[Martin Luther King Jr.]]

[[Category:Cities in Georgia (U.S. state)]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Paris</title><ns>0</ns><id>63</id>
    <revision><id>1063</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1063</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Capital of France}}
{{Infobox settlement
| name = Paris
}}
'''Paris''' is the capital and largest city of [[France]]. It lies on the Seine and is known for the [[Eiffel Tower]]. Paris held the [[Olympic Games]] in 2024.

[[Category:Capitals in Europe]]
[[Category:Cities in France]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Washington, D.C.</title><ns>0</ns><id>64</id>
    <revision><id>1064</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1064</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Capital of the United States}}
{{Infobox settlement
| name = Washington, D.C.
}}
'''Washington, D.C.''' is the capital city of the [[United States]], named after [[George Washington]]. The [[White House]], [[United States Congress|Congress]], the [[World Bank]] and the [[International Monetary Fund|IMF]] are in Washington.

[[Category:Capitals in North America]]
[[Category:Cities in the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>New York City</title><ns>0</ns><id>65</id>
    <revision><id>1065</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1065</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Most populous city in the United States}}
{{Infobox settlement
| name = New York City
}}
'''New York City''' is the most populous city in the [[United States]]. It is the seat of the [[United Nations]], and of the [[New York Stock Exchange]] on [[Wall Street]].

[[Category:Cities in New York (state)]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Houston</title><ns>0</ns><id>66</id>
    <revision><id>1066</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1066</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Largest city in Texas}}
{{Infobox settlement
| name = Houston
}}
'''Houston''' is the largest city in [[Texas]]. Houston is a centre of the [[United States|U.S.]] oil industry and the site of mission control for [[NASA]].

[[Category:Cities in Texas]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>São Paulo</title><ns>0</ns><id>67</id>
    <revision><id>1067</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1067</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Largest city in Brazil}}
{{Infobox settlement
| name = São Paulo
}}
'''São Paulo''' is the most populous city in [[Brazil]] and its financial centre. It lies southwest of [[Rio de Janeiro]].

[[Category:Municipalities in São Paulo (state)]]
[[Category:Cities in Brazil]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Kursk</title><ns>0</ns><id>68</id>
    <revision><id>1068</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1068</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|City in Russia}}
{{Infobox settlement
| name = Kursk
}}
'''Kursk''' is a city in western [[Russia]], near [[Ukraine]]. A great tank battle was fought near Kursk in [[World War II]], and [[Russian submarine Kursk (K-141)|a submarine]] was named after it.

[[Category:Cities and towns in Kursk Oblast]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>London</title><ns>0</ns><id>69</id>
    <revision><id>1069</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1069</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Capital of England and the United Kingdom}}
{{Infobox settlement
| name = London
}}
'''London''' is the capital and largest city of [[England]] and the [[United Kingdom]]. It stands on the Thames and is the home of the [[BBC]] and the [[Bank of England]].

[[Category:Capitals in Europe]]
[[Category:Cities in England]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Berlin</title><ns>0</ns><id>70</id>
    <revision><id>1070</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1070</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Capital of Germany}}
{{Infobox settlement
| name = Berlin
}}
'''Berlin''' is the capital and largest city of [[Germany]]. A wall divided Berlin from 1961 to 1989, during the [[Cold War]].

[[Category:Capitals in Europe]]
[[Category:Cities in Germany]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Moscow</title><ns>0</ns><id>71</id>
    <revision><id>1071</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1071</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Capital of Russia}}
{{Infobox settlement
| name = Moscow
}}
'''Moscow''' is the capital and largest city of [[Russia]], as it was of the [[Soviet Union]]. The [[Moscow Kremlin|Kremlin]] stands at its centre.

[[Category:Capitals in Europe]]
[[Category:Cities and towns in Russia]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Russian submarine Kursk (K-141)</title><ns>0</ns><id>72</id>
    <revision><id>1072</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1072</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Russian nuclear submarine that sank in 2000}}
{{Infobox ship
| name = Russian submarine Kursk
}}
'''K-141 Kursk''' was a nuclear [[submarine]] of the [[Russian Navy]], named after the city of [[Kursk]]. The Kursk sank in the [[Barents Sea]] on 12 August 2000, and all 118 sailors died. [[Vladimir Putin]] was slow to accept help from [[Norway]] and [[United Kingdom|Britain]].

[[Category:Oscar-class submarines]]
[[Category:1994 ships]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Russian Navy</title><ns>0</ns><id>73</id>
    <revision><id>1073</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1073</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Naval branch of Russia's armed forces}}
{{Infobox military unit
| name = Russian Navy
}}
The '''Russian Navy''' is the naval branch of the armed forces of [[Russia]]. Its Northern Fleet lost the [[submarine]] [[Russian submarine Kursk (K-141)|Kursk]] in the [[Barents Sea]] in 2000.

[[Category:Navies by country]]
[[Category:Military units and formations established in 1696]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Barents Sea</title><ns>0</ns><id>74</id>
    <revision><id>1074</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1074</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Sea of the Arctic Ocean}}
{{Infobox body of water
| name = Barents Sea
}}
The '''Barents Sea''' is a sea off the northern coasts of [[Norway]] and [[Russia]]. The [[Russian Navy]] trains there, and the [[Russian submarine Kursk (K-141)|Kursk]] sank in it.

[[Category:Seas of the Arctic Ocean]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Mercury (planet)</title><ns>0</ns><id>75</id>
    <revision><id>1075</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1075</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|First planet from the Sun}}
{{Infobox planet
| name = Mercury
}}
'''Mercury''' is the smallest [[planet]] of the [[Solar System]] and the nearest to the [[Sun]]. Mercury orbits the [[Sun]] in 88 days, inside the orbits of [[Venus]] and [[Earth]]. Two [[NASA]] probes have visited it.

[[Category:Planets of the Solar System]]
[[Category:Terrestrial planets]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Mercury (element)</title><ns>0</ns><id>76</id>
    <revision><id>1076</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1076</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Chemical element with atomic number 80}}
{{Infobox element
| name = Mercury
}}
'''Mercury''' is a chemical element with the symbol Hg. Unlike other common metals, mercury is liquid at room temperature. Thermometers once held mercury, and miners use mercury to extract [[gold]], though the [[World Health Organization|WHO]] warns that it is poisonous.

[[Category:Chemical elements]]
[[Category:Transition metals]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Sun</title><ns>0</ns><id>77</id>
    <revision><id>1077</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1077</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Star at the centre of the Solar System}}
The '''Sun''' is the star at the centre of the [[Solar System]]. Eight [[planet]]s orbit the Sun, of which [[Mercury (planet)|Mercury]], [[Venus]], [[Earth]] and [[Mars]] are the nearest.

[[Category:G-type main-sequence stars]]
[[Category:Solar System]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Mr. Bean</title><ns>0</ns><id>78</id>
    <revision><id>1078</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1078</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|British sitcom}}
{{Infobox television
| name = Mr. Bean
}}
'''Mr. Bean''' is a [[United Kingdom|British]] television sitcom starring [[Rowan Atkinson]] as a childlike man who hardly speaks. Mr. Bean ran from 1990 to 1995 and led to two films.

[[Category:1990s British sitcoms]]
[[Category:1990 British television series debuts]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>The Gulag Archipelago</title><ns>0</ns><id>79</id>
    <revision><id>1079</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1079</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|1973 book by Aleksandr Solzhenitsyn}}
{{Infobox book
| name = The Gulag Archipelago
}}
'''The Gulag Archipelago''' is a book by [[Aleksandr Solzhenitsyn]] about the labour camps of the [[Soviet Union]]. It was first published in [[Paris]] in 1973.

[[Category:1973 non-fiction books]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Bohemian Rhapsody</title><ns>0</ns><id>80</id>
    <revision><id>1080</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1080</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|1975 song by Queen}}
{{Infobox song
| name = Bohemian Rhapsody
}}
"'''Bohemian Rhapsody'''" is a song by the [[United Kingdom|British]] band [[Queen (band)|Queen]], released in 1975. [[Freddie Mercury]] wrote it, and [[Brian May]] plays its guitar solo.

[[Category:1975 songs]]
[[Category:1975 singles]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>President of the United States</title><ns>0</ns><id>81</id>
    <revision><id>1081</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1081</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Head of state and government of the United States}}
{{Infobox official post
| name = President of the United States
}}
The '''president of the United States''' is the head of state and [[government]] of the [[United States]]. The president lives in the [[White House]] and is elected for four years. [[George Washington]] was the first to hold the office.

[[Category:Presidency of the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Iraq War</title><ns>0</ns><id>82</id>
    <revision><id>1082</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1082</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|2003–2011 conflict in Iraq}}
{{Infobox military conflict
| name = Iraq War
}}
The '''Iraq War''' was a conflict that began in [[March]] 2003, when [[George W. Bush]] and [[Tony Blair]] sent troops into [[Iraq]]. [[Baghdad]] fell in weeks and [[Saddam Hussein]] was captured, but [[United States|U.S.]] forces stayed until 2011.

[[Category:Wars involving the United States]]
[[Category:Conflicts in 2003]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>September 11 attacks</title><ns>0</ns><id>83</id>
    <revision><id>1083</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1083</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|2001 terrorist attacks in the United States}}
{{Infobox civilian attack
| name = September 11 attacks
}}
The '''September 11 attacks''' were four attacks with hijacked airliners, made by [[al-Qaeda]] on [[New York City|New York]] and the [[The Pentagon|Pentagon]] in 2001. Nearly 3,000 people died. [[George W. Bush|President Bush]] answered by invading [[Afghanistan]].

[[Category:Terrorist incidents in the United States in 2001]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Hurricane Katrina</title><ns>0</ns><id>84</id>
    <revision><id>1084</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1084</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Atlantic hurricane in 2005}}
{{Infobox weather event
| name = Hurricane Katrina
}}
'''Hurricane Katrina''' was a hurricane that flooded New Orleans in August 2005. Many survivors moved to [[Houston]], and the [[George W. Bush|Bush]] administration was blamed for slow relief.

[[Category:2005 Atlantic hurricane season]]
[[Category:Category 5 Atlantic hurricanes]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Police</title><ns>0</ns><id>85</id>
    <revision><id>1085</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1085</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Body that enforces the law}}
The '''police''' are a body that a [[government]] empowers to keep order. In most countries the police investigate crimes, and police officers may make arrests. Some police forces, like the [[Federal Bureau of Investigation|FBI]], work nationally.

[[Category:Law enforcement]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Government</title><ns>0</ns><id>86</id>
    <revision><id>1086</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1086</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|System that governs a state}}
A '''government''' is the system or group of people that runs a state. In a democracy the government is chosen in an [[election]]. Each government collects taxes and pays for services such as the [[police]].

[[Category:Political science terminology]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Bank</title><ns>0</ns><id>87</id>
    <revision><id>1087</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1087</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Institution that takes deposits and lends}}
A '''bank''' is a business that takes deposits and makes loans. A central bank, such as the [[Federal Reserve]], sets the rate at which a bank can borrow and tries to contain [[inflation]].

[[Category:Banking]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Apple</title><ns>0</ns><id>88</id>
    <revision><id>1088</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1088</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Edible fruit}}
{{About|the fruit|the company|Apple Inc.}}
An '''apple''' is the round, edible fruit of the apple tree. The apple came from central [[Asia]], and [[China]] grows about half of the world's apple crop.

[[Category:Fruits]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>March</title><ns>0</ns><id>89</id>
    <revision><id>1089</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1089</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Third month of the year}}
'''March''' is the third month of the year and has 31 days. Spring begins in March in [[Europe]]. It comes two months before [[May]].

[[Category:Months]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>May</title><ns>0</ns><id>90</id>
    <revision><id>1090</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1090</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Fifth month of the year}}
'''May''' is the fifth month of the year and has 31 days. It comes two months after [[March]], and many countries keep the first of May as a holiday.

[[Category:Months]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Monday</title><ns>0</ns><id>91</id>
    <revision><id>1091</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1091</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Day of the week}}
'''Monday''' is the day of the week between Sunday and Tuesday. The working week runs from Monday to [[Friday]] in most countries.

[[Category:Days of the week]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Friday</title><ns>0</ns><id>92</id>
    <revision><id>1092</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1092</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Day of the week}}
'''Friday''' is the day of the week between Thursday and Saturday. For many people Friday is the last working day before [[Monday]].

[[Category:Days of the week]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>1992</title><ns>0</ns><id>93</id>
    <revision><id>1093</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1093</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Calendar year}}
'''1992''' was a leap year of the Gregorian calendar. In 1992 [[Bill Clinton]] was elected, and the treaty that founded the [[European Union]] was signed.

[[Category:1992]]
[[Category:Leap years in the Gregorian calendar]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>George Bush</title><ns>0</ns><id>94</id>
    <revision><id>1094</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1094</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">'''George Bush''' may refer to:
* [[George H. W. Bush]] (1924–2018), 41st president of the United States
* [[George W. Bush]] (born 1946), 43rd president of the United States

{{Disambiguation}}</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Bush</title><ns>0</ns><id>95</id>
    <revision><id>1095</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1095</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">'''Bush''' may refer to:
* [[George H. W. Bush]] (1924–2018), 41st president of the United States
* [[George W. Bush]] (born 1946), 43rd president of the United States
* [[Bush (British band)]], a rock band
* [[Shrub]], a woody plant

{{Disambiguation}}</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Mercury</title><ns>0</ns><id>96</id>
    <revision><id>1096</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1096</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">'''Mercury''' may refer to:
* [[Mercury (planet)]], the planet nearest the Sun
* [[Mercury (element)]], a liquid metal
* [[Freddie Mercury]] (1946–1991), a singer

{{Disambiguation}}</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Georgia</title><ns>0</ns><id>97</id>
    <revision><id>1097</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1097</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">'''Georgia''' may refer to:
* [[Georgia (country)]], in the Caucasus
* [[Georgia (U.S. state)]], in the southeastern United States

{{Disambiguation}}</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Washington</title><ns>0</ns><id>98</id>
    <revision><id>1098</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1098</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">'''Washington''' may refer to:
* [[Washington, D.C.]], the capital of the United States
* [[Washington (state)]], in the northwestern United States
* [[George Washington]] (1732–1799), first president of the United States

{{Disambiguation}}</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Clinton</title><ns>0</ns><id>99</id>
    <revision><id>1099</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1099</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">'''Clinton''' may refer to:
* [[Bill Clinton]] (born 1946), 42nd president of the United States
* [[Hillary Clinton]] (born 1947), secretary of state

{{Disambiguation}}</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Queen</title><ns>0</ns><id>100</id>
    <revision><id>1100</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1100</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">'''Queen''' may refer to:
* [[Queen (band)]], a British rock band
* [[Elizabeth II]] (1926–2022), a British monarch

{{Disambiguation}}</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Paris (disambiguation)</title><ns>0</ns><id>101</id>
    <revision><id>1101</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1101</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">'''Paris''' may refer to:
* [[Paris]], the capital of France
* [[Paris Hilton]] (born 1981), a media personality

{{Disambiguation}}</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Jordan (disambiguation)</title><ns>0</ns><id>102</id>
    <revision><id>1102</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1102</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">'''Jordan''' may refer to:
* [[Jordan]], a country in West Asia
* [[Michael Jordan]] (born 1963), a basketball player

{{Disambiguation}}</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Kursk (disambiguation)</title><ns>0</ns><id>103</id>
    <revision><id>1103</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1103</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">'''Kursk''' may refer to:
* [[Kursk]], a city in Russia
* [[Russian submarine Kursk (K-141)]], which sank in 2000

{{Disambiguation}}</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Apple (disambiguation)</title><ns>0</ns><id>104</id>
    <revision><id>1104</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1104</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">'''Apple''' may refer to:
* [[Apple]], a fruit
* [[Apple Inc.]], a technology company

{{Disambiguation}}</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Ford (disambiguation)</title><ns>0</ns><id>105</id>
    <revision><id>1105</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1105</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">'''Ford''' may refer to:
* [[Ford Motor Company]], a car manufacturer
* [[Henry Ford]] (1863–1947), its founder

{{Disambiguation}}</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Houston (disambiguation)</title><ns>0</ns><id>106</id>
    <revision><id>1106</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1106</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">'''Houston''' may refer to:
* [[Houston]], a city in Texas
* [[Whitney Houston]] (1963–2012), a singer

{{Disambiguation}}</text><sha1 />
    </revision>
  </page>
  <page>
    <title>George (given name)</title><ns>0</ns><id>107</id>
    <revision><id>1107</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1107</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Name list}}
{{Infobox given name
| name = George
}}
'''George''' is a masculine given name of Greek origin, meaning farmer.
* [[George Washington]]
* [[George W. Bush]]

{{Given name}}
[[Category:English masculine given names]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>John (given name)</title><ns>0</ns><id>108</id>
    <revision><id>1108</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1108</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Name list}}
{{Infobox given name
| name = John
}}
'''John''' is a masculine given name of Hebrew origin.
* [[John F. Kennedy]]

{{Given name}}
[[Category:English masculine given names]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Angela</title><ns>0</ns><id>109</id>
    <revision><id>1109</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1109</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Name list}}
{{Infobox given name
| name = Angela
}}
'''Angela''' is a feminine given name, from the Greek word for a messenger.
* [[Angela Merkel]]

{{Given name}}
[[Category:Feminine given names]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Michael (given name)</title><ns>0</ns><id>110</id>
    <revision><id>1110</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1110</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Name list}}
'''Michael''' is a masculine given name of Hebrew origin.
* [[Michael Jordan]]

{{Given name}}
[[Category:English masculine given names]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>List of presidents of the United States</title><ns>0</ns><id>111</id>
    <revision><id>1111</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1111</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|none}}
Holders of the office of [[president of the United States]] include:
* [[George Washington]]
* [[Abraham Lincoln]]
* [[John F. Kennedy]]
* [[Jimmy Carter]]
* [[Ronald Reagan]]
* [[George H. W. Bush]]
* [[Bill Clinton]]
* [[George W. Bush]]
* [[Barack Obama]]
* [[Donald Trump]]
* [[Joe Biden]]

[[Category:Lists of presidents]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>List of national capitals</title><ns>0</ns><id>112</id>
    <revision><id>1112</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1112</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|none}}
National capitals include:
* [[Berlin]], [[Germany]]
* [[London]], [[United Kingdom]]
* [[Paris]], [[France]]
* [[Tbilisi]], [[Georgia (country)|Georgia]]
* [[Tokyo]], [[Japan]]

[[Category:Lists of capitals]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Template:Disambiguation</title><ns>10</ns><id>113</id>
    <revision><id>1113</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1113</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">This page lists articles that share a title. __DISAMBIG__</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Category:Presidents of the United States</title><ns>14</ns><id>114</id>
    <revision><id>1114</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1114</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">People who have been [[president of the United States]].</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Abraham Lincoln</title><ns>0</ns><id>115</id>
    <revision><id>1115</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1115</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|President of the United States from 1861 to 1865}}
{{Infobox officeholder
| name = Abraham Lincoln
}}
'''Abraham Lincoln''' (1809–1865) was an [[United States|American]] lawyer and statesman, the first [[Republican Party (United States)|Republican]] president. Lincoln led the country through its civil war and was assassinated in [[Washington, D.C.|Washington]].

[[Category:1809 births]]
[[Category:1865 deaths]]
[[Category:Presidents of the United States]]
[[Category:Illinois lawyers]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>John F. Kennedy</title><ns>0</ns><id>116</id>
    <revision><id>1116</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1116</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|President of the United States from 1961 to 1963}}
{{Infobox officeholder
| name = John F. Kennedy
}}
'''John F. Kennedy''' (1917–1963) was an [[United States|American]] politician who was the 35th [[president of the United States]]. Kennedy, a [[Democratic Party (United States)|Democrat]], faced the [[Soviet Union]] over missiles in [[Cuba]]. He was assassinated in [[Texas]].

[[Category:1917 births]]
[[Category:1963 deaths]]
[[Category:Presidents of the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Jimmy Carter</title><ns>0</ns><id>117</id>
    <revision><id>1117</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1117</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|President of the United States from 1977 to 1981}}
{{Infobox officeholder
| name = Jimmy Carter
}}
'''Jimmy Carter''' (1924–2024) was an [[United States|American]] politician from [[Georgia (U.S. state)|Georgia]] who was the 39th [[president of the United States]]. Carter brokered peace between [[Egypt]] and [[Israel]], and lost to [[Ronald Reagan|Reagan]] in 1980.

[[Category:1924 births]]
[[Category:2024 deaths]]
[[Category:Presidents of the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Mikhail Gorbachev</title><ns>0</ns><id>118</id>
    <revision><id>1118</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1118</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Leader of the Soviet Union from 1985 to 1991}}
{{Infobox officeholder
| name = Mikhail Gorbachev
}}
'''Mikhail Gorbachev''' (1931–2022) was a [[Soviet Union|Soviet]] politician, the last leader of the [[Soviet Union]]. Gorbachev helped to end the [[Cold War]] and handed the [[Moscow Kremlin|Kremlin]] to [[Boris Yeltsin]].

[[Category:1931 births]]
[[Category:2022 deaths]]
[[Category:Soviet politicians]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Boris Yeltsin</title><ns>0</ns><id>119</id>
    <revision><id>1119</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1119</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|President of Russia from 1991 to 1999}}
{{Infobox officeholder
| name = Boris Yeltsin
}}
'''Boris Yeltsin''' (1931–2007) was a [[Russia|Russian]] politician and the first president of [[Russia]]. Yeltsin resigned in favour of [[Vladimir Putin]].

[[Category:1931 births]]
[[Category:2007 deaths]]
[[Category:Presidents of Russia]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Olaf Scholz</title><ns>0</ns><id>120</id>
    <revision><id>1120</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1120</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Chancellor of Germany from 2021 to 2025}}
{{Infobox officeholder
| name = Olaf Scholz
}}
'''Olaf Scholz''' (born 14 June 1958) is a [[Germany|German]] politician who was chancellor from 2021 to 2025. Scholz had been finance minister under [[Angela Merkel]].

[[Category:1958 births]]
[[Category:Living people]]
[[Category:Chancellors of Germany]]
[[Category:German lawyers]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Volodymyr Zelenskyy</title><ns>0</ns><id>121</id>
    <revision><id>1121</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1121</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Ukrainian politician (born 1978)}}
{{Infobox officeholder
| name = Volodymyr Zelenskyy
}}
'''Volodymyr Zelenskyy''' (born 25 January 1978) is a [[Ukraine|Ukrainian]] politician and former comedian, elected president of [[Ukraine]] in 2019. He stayed in [[Kyiv]] when [[Russia]] invaded, and sought arms from [[Joe Biden|Biden]], [[Emmanuel Macron|Macron]] and [[Olaf Scholz|Scholz]].

[[Category:1978 births]]
[[Category:Living people]]
[[Category:Presidents of Ukraine]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Xi Jinping</title><ns>0</ns><id>122</id>
    <revision><id>1122</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1122</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Chinese politician (born 1953)}}
{{Infobox officeholder
| name = Xi Jinping
}}
'''Xi Jinping''' (born 15 June 1953) is a [[China|Chinese]] politician who became head of the [[Chinese Communist Party]] in 2012 and president of [[China]] in 2013. Xi was born in [[Beijing]].

[[Category:1953 births]]
[[Category:Living people]]
[[Category:Presidents of the People's Republic of China]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Narendra Modi</title><ns>0</ns><id>123</id>
    <revision><id>1123</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1123</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Indian politician (born 1950)}}
{{Infobox officeholder
| name = Narendra Modi
}}
'''Narendra Modi''' (born 17 September 1950) is an [[India|Indian]] politician who became prime minister of [[India]] in 2014. Modi governed Gujarat before moving to [[New Delhi]].

[[Category:1950 births]]
[[Category:Living people]]
[[Category:Prime ministers of India]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Benjamin Netanyahu</title><ns>0</ns><id>124</id>
    <revision><id>1124</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1124</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Israeli politician (born 1949)}}
{{Infobox officeholder
| name = Benjamin Netanyahu
}}
'''Benjamin Netanyahu''' (born 21 October 1949) is an [[Israel|Israeli]] politician who first became prime minister of [[Israel]] in 1996. Netanyahu had been its ambassador to the [[United Nations|UN]].

[[Category:1949 births]]
[[Category:Living people]]
[[Category:Prime ministers of Israel]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Recep Tayyip Erdoğan</title><ns>0</ns><id>125</id>
    <revision><id>1125</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1125</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Turkish politician (born 1954)}}
{{Infobox officeholder
| name = Recep Tayyip Erdoğan
}}
'''Recep Tayyip Erdoğan''' (born 26 February 1954) is a [[Turkey|Turkish]] politician who became president of [[Turkey]] in 2014. Erdoğan had been prime minister, and before that mayor of [[Istanbul]].

[[Category:1954 births]]
[[Category:Living people]]
[[Category:Presidents of Turkey]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Keir Starmer</title><ns>0</ns><id>126</id>
    <revision><id>1126</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1126</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|British politician (born 1962)}}
{{Infobox officeholder
| name = Keir Starmer
}}
Sir '''Keir Starmer''' (born 2 September 1962) is a [[United Kingdom|British]] politician and lawyer. Starmer led the [[Labour Party (UK)|Labour Party]] to victory over the [[Conservative Party (UK)|Conservative Party]] in 2024.

[[Category:1962 births]]
[[Category:Living people]]
[[Category:Prime ministers of the United Kingdom]]
[[Category:English barristers]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Margaret Thatcher</title><ns>0</ns><id>127</id>
    <revision><id>1127</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1127</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Prime Minister of the United Kingdom from 1979 to 1990}}
{{Infobox officeholder
| name = Margaret Thatcher
}}
'''Margaret Thatcher''' (1925–2013) was a [[United Kingdom|British]] politician who led the [[Conservative Party (UK)|Conservative Party]] and was the country's first woman prime minister. Thatcher was a close ally of [[Ronald Reagan]].

[[Category:1925 births]]
[[Category:2013 deaths]]
[[Category:Prime ministers of the United Kingdom]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Winston Churchill</title><ns>0</ns><id>128</id>
    <revision><id>1128</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1128</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|British statesman (1874–1965)}}
{{Infobox officeholder
| name = Winston Churchill
}}
Sir '''Winston Churchill''' (1874–1965) was a [[United Kingdom|British]] statesman and writer. Churchill was prime minister for most of [[World War II]], and won a [[Nobel Prize]] for literature.

[[Category:1874 births]]
[[Category:1965 deaths]]
[[Category:Prime ministers of the United Kingdom]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Nelson Mandela</title><ns>0</ns><id>129</id>
    <revision><id>1129</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1129</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|President of South Africa from 1994 to 1999}}
{{Infobox officeholder
| name = Nelson Mandela
}}
'''Nelson Mandela''' (1918–2013) was a [[South Africa|South African]] politician who spent 27 years in prison for fighting apartheid. Mandela became president of [[South Africa]] in 1994.

[[Category:1918 births]]
[[Category:2013 deaths]]
[[Category:Presidents of South Africa]]
[[Category:South African lawyers]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Saddam Hussein</title><ns>0</ns><id>130</id>
    <revision><id>1130</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1130</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|President of Iraq from 1979 to 2003}}
{{Infobox officeholder
| name = Saddam Hussein
}}
'''Saddam Hussein''' (1937–2006) was an [[Iraq|Iraqi]] politician who ruled [[Iraq]] as a dictator. Saddam attacked [[Iran]] and Kuwait, and was overthrown in the [[Iraq War]].

[[Category:1937 births]]
[[Category:2006 deaths]]
[[Category:Presidents of Iraq]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Christine Lagarde</title><ns>0</ns><id>131</id>
    <revision><id>1131</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1131</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|French politician and lawyer (born 1956)}}
{{Infobox officeholder
| name = Christine Lagarde
}}
'''Christine Lagarde''' (born 1 January 1956) is a [[France|French]] politician and lawyer. Lagarde led the [[International Monetary Fund|IMF]] until 2019, when she became president of the [[European Central Bank]].

[[Category:1956 births]]
[[Category:Living people]]
[[Category:French women lawyers]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>António Guterres</title><ns>0</ns><id>132</id>
    <revision><id>1132</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1132</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Portuguese politician and diplomat (born 1949)}}
{{Infobox officeholder
| name = António Guterres
}}
'''António Guterres''' (born 30 April 1949) is a Portuguese politician and diplomat. Guterres became secretary-general of the [[United Nations]] in 2017.

[[Category:1949 births]]
[[Category:Living people]]
[[Category:Secretaries-General of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Ursula von der Leyen</title><ns>0</ns><id>133</id>
    <revision><id>1133</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1133</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|German politician (born 1958)}}
{{Infobox officeholder
| name = Ursula von der Leyen
}}
'''Ursula von der Leyen''' (born 8 October 1958) is a [[Germany|German]] politician who became president of the [[European Commission]] in 2019. She had been defence minister under [[Angela Merkel|Merkel]].

[[Category:1958 births]]
[[Category:Living people]]
[[Category:Presidents of the European Commission]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Elizabeth II</title><ns>0</ns><id>134</id>
    <revision><id>1134</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1134</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Queen of the United Kingdom from 1952 to 2022}}
{{Infobox royalty
| name = Elizabeth II
}}
'''Elizabeth II''' (1926–2022) was queen of the [[United Kingdom]] for seventy years, and of [[Canada]] and [[Australia]] too. Her first prime minister was [[Winston Churchill]].

[[Category:1926 births]]
[[Category:2022 deaths]]
[[Category:British monarchs]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Martin Luther King Jr.</title><ns>0</ns><id>135</id>
    <revision><id>1135</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1135</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American civil rights leader (1929–1968)}}
{{Infobox person
| name = Martin Luther King Jr.
}}
'''Martin Luther King Jr.''' (1929–1968) was an [[United States|American]] minister and civil rights leader from [[Atlanta]], [[Georgia (U.S. state)|Georgia]]. He gave his best-known speech in [[Washington, D.C.|Washington]] in 1963.

[[Category:1929 births]]
[[Category:1968 deaths]]
[[Category:American civil rights activists]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Elon Musk</title><ns>0</ns><id>136</id>
    <revision><id>1136</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1136</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Businessman (born 1971)}}
{{Infobox person
| name = Elon Musk
}}
'''Elon Musk''' (born June 28, 1971) is a businessman, born in [[South Africa]]. Musk founded [[SpaceX]], became chief executive of [[Tesla, Inc.|Tesla]] in 2008 and bought [[Twitter]] in 2022.

[[Category:1971 births]]
[[Category:Living people]]
[[Category:American businesspeople]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Bill Gates</title><ns>0</ns><id>137</id>
    <revision><id>1137</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1137</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American businessman (born 1955)}}
{{Infobox person
| name = Bill Gates
}}
'''Bill Gates''' (born October 28, 1955) is an [[United States|American]] businessman from [[Seattle]] who co-founded [[Microsoft]]. The foundation that Gates set up is a large donor to the [[World Health Organization]].

[[Category:1955 births]]
[[Category:Living people]]
[[Category:American businesspeople]]
[[Category:American philanthropists]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Steve Jobs</title><ns>0</ns><id>138</id>
    <revision><id>1138</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1138</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American businessman (1955–2011)}}
{{Infobox person
| name = Steve Jobs
}}
'''Steve Jobs''' (1955–2011) was an [[United States|American]] businessman who co-founded [[Apple Inc.|Apple]] in [[California]]. He introduced the [[iPhone]] in 2007 and was succeeded by [[Tim Cook]].

[[Category:1955 births]]
[[Category:2011 deaths]]
[[Category:American businesspeople]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Tim Cook</title><ns>0</ns><id>139</id>
    <revision><id>1139</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1139</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American business executive (born 1960)}}
{{Infobox person
| name = Tim Cook
}}
'''Tim Cook''' (born November 1, 1960) is an [[United States|American]] business executive. Cook worked at [[IBM]], and followed [[Steve Jobs]] as head of [[Apple Inc.|Apple]] in 2011.

[[Category:1960 births]]
[[Category:Living people]]
[[Category:American technology chief executives]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Jeff Bezos</title><ns>0</ns><id>140</id>
    <revision><id>1140</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1140</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American businessman (born 1964)}}
{{Infobox person
| name = Jeff Bezos
}}
'''Jeff Bezos''' (born January 12, 1964) is an [[United States|American]] businessman who founded [[Amazon (company)|Amazon]] in 1994. Bezos bought [[The Washington Post]] in 2013.

[[Category:1964 births]]
[[Category:Living people]]
[[Category:American businesspeople]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Mark Zuckerberg</title><ns>0</ns><id>141</id>
    <revision><id>1141</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1141</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American businessman (born 1984)}}
{{Infobox person
| name = Mark Zuckerberg
}}
'''Mark Zuckerberg''' (born May 14, 1984) is an [[United States|American]] businessman. Zuckerberg started [[Facebook]] at [[Harvard University|Harvard]] and built it into [[Meta Platforms|Meta]].

[[Category:1984 births]]
[[Category:Living people]]
[[Category:American businesspeople]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Albert Einstein</title><ns>0</ns><id>142</id>
    <revision><id>1142</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1142</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|German-born physicist (1879–1955)}}
{{Infobox scientist
| name = Albert Einstein
}}
'''Albert Einstein''' (1879–1955) was a physicist, born in [[Germany]], whose theory of relativity explained the orbit of [[Mercury (planet)|Mercury]]. Einstein won a [[Nobel Prize]] and moved to the [[United States]] in 1933.

[[Category:1879 births]]
[[Category:1955 deaths]]
[[Category:German physicists]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Marie Curie</title><ns>0</ns><id>143</id>
    <revision><id>1143</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1143</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Polish-French physicist and chemist (1867–1934)}}
{{Infobox scientist
| name = Marie Curie
}}
'''Marie Curie''' (1867–1934) was a [[Poland|Polish]] and [[France|French]] physicist and chemist who worked in [[Paris]]. Curie discovered radium and won the [[Nobel Prize]] twice.

[[Category:1867 births]]
[[Category:1934 deaths]]
[[Category:French women physicists]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>William Shakespeare</title><ns>0</ns><id>144</id>
    <revision><id>1144</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1144</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|English playwright and poet (1564–1616)}}
{{Infobox writer
| name = William Shakespeare
}}
'''William Shakespeare''' (1564–1616) was an [[England|English]] playwright and poet. Shakespeare wrote [[Hamlet]] and more than thirty other plays for the theatres of [[London]].

[[Category:1564 births]]
[[Category:1616 deaths]]
[[Category:English male poets]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Taylor Swift</title><ns>0</ns><id>145</id>
    <revision><id>1145</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1145</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American singer-songwriter (born 1989)}}
{{Infobox person
| name = Taylor Swift
}}
'''Taylor Swift''' (born December 13, 1989) is an [[United States|American]] singer and songwriter. She began in country music, and kept her albums off [[Spotify]] from 2014 to 2017.

[[Category:1989 births]]
[[Category:Living people]]
[[Category:American women pop singers]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Beyoncé</title><ns>0</ns><id>146</id>
    <revision><id>1146</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1146</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American singer (born 1981)}}
{{Infobox person
| name = Beyoncé
}}
'''Beyoncé''' (born September 4, 1981) is an [[United States|American]] singer from [[Houston]]. She sang at the second inauguration of [[Barack Obama]].

[[Category:1981 births]]
[[Category:Living people]]
[[Category:American women pop singers]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Lionel Messi</title><ns>0</ns><id>147</id>
    <revision><id>1147</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1147</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Argentine footballer (born 1987)}}
{{Infobox football biography
| name = Lionel Messi
}}
'''Lionel Messi''' (born 24 June 1987) is an [[Argentina|Argentine]] footballer who spent most of his career at [[FC Barcelona|Barcelona]]. Messi captained his country when it won the [[FIFA World Cup|World Cup]] in 2022.

[[Category:1987 births]]
[[Category:Living people]]
[[Category:Argentine men's footballers]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Cristiano Ronaldo</title><ns>0</ns><id>148</id>
    <revision><id>1148</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1148</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Portuguese footballer (born 1985)}}
{{Infobox football biography
| name = Cristiano Ronaldo
}}
'''Cristiano Ronaldo''' (born 5 February 1985) is a Portuguese footballer. Ronaldo played for [[Manchester United F.C.|Manchester United]] and [[Real Madrid CF|Real Madrid]], where his great rival was [[Lionel Messi]].

[[Category:1985 births]]
[[Category:Living people]]
[[Category:Portuguese men's footballers]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Serena Williams</title><ns>0</ns><id>149</id>
    <revision><id>1149</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1149</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American tennis player (born 1981)}}
{{Infobox tennis biography
| name = Serena Williams
}}
'''Serena Williams''' (born September 26, 1981) is an [[United States|American]] tennis player. Williams won 23 major singles titles and four gold medals at the [[Olympic Games|Olympics]].

[[Category:1981 births]]
[[Category:Living people]]
[[Category:American female tennis players]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>China</title><ns>0</ns><id>150</id>
    <revision><id>1150</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1150</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in East Asia}}
{{Infobox country
| name = China
}}
'''China''' is a country in east [[Asia]], ruled from [[Beijing]] by the [[Chinese Communist Party]]. China governs [[Hong Kong]] and claims [[Taiwan]]. Its neighbours include [[Russia]], [[India]] and [[North Korea]].

[[Category:China]]
[[Category:Countries in Asia]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Japan</title><ns>0</ns><id>151</id>
    <revision><id>1151</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1151</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in East Asia}}
{{Infobox country
| name = Japan
}}
'''Japan''' is an island country in east [[Asia]], with its capital at [[Tokyo]]. Japan is the home of [[Toyota]] and [[Sony]], and an ally of the [[United States]].

[[Category:Japan]]
[[Category:Countries in Asia]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>India</title><ns>0</ns><id>152</id>
    <revision><id>1152</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1152</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in South Asia}}
{{Infobox country
| name = India
}}
'''India''' is a country in south [[Asia]], between [[Pakistan]] and [[China]]. Its capital is [[New Delhi]]. India won independence from [[United Kingdom|Britain]] in 1947, and elected [[Narendra Modi]] in 2014.

[[Category:India]]
[[Category:Countries in Asia]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Pakistan</title><ns>0</ns><id>153</id>
    <revision><id>1153</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1153</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in South Asia}}
{{Infobox country
| name = Pakistan
}}
'''Pakistan''' is a country in south [[Asia]]. Pakistan borders [[India]], [[China]], [[Afghanistan]] and [[Iran]].

[[Category:Pakistan]]
[[Category:Countries in Asia]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Afghanistan</title><ns>0</ns><id>154</id>
    <revision><id>1154</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1154</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in Central and South Asia}}
{{Infobox country
| name = Afghanistan
}}
'''Afghanistan''' is a landlocked country in [[Asia]], between [[Iran]] and [[Pakistan]]. [[United States|U.S.]] and [[NATO]] forces fought the [[Taliban]] there until 2021.

[[Category:Afghanistan]]
[[Category:Countries in Asia]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Iraq</title><ns>0</ns><id>155</id>
    <revision><id>1155</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1155</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in West Asia}}
{{Infobox country
| name = Iraq
}}
'''Iraq''' is a country in the [[Middle East]], with its capital at [[Baghdad]]. Iraq borders [[Iran]], [[Syria]] and [[Jordan]], and is a founder of [[OPEC]].

[[Category:Iraq]]
[[Category:Countries in Asia]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Iran</title><ns>0</ns><id>156</id>
    <revision><id>1156</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1156</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in West Asia}}
{{Infobox country
| name = Iran
}}
'''Iran''' is a country in the [[Middle East]], between [[Iraq]] and [[Afghanistan]]. Its capital is Tehran. Iran became an Islamic republic in 1979.

[[Category:Iran]]
[[Category:Countries in Asia]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Israel</title><ns>0</ns><id>157</id>
    <revision><id>1157</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1157</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in West Asia}}
{{Infobox country
| name = Israel
}}
'''Israel''' is a country in the [[Middle East]], founded in 1948. Israel borders [[Egypt]], [[Jordan]], [[Syria]], Lebanon, the West Bank and the [[Gaza Strip]].

[[Category:Israel]]
[[Category:Countries in Asia]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Syria</title><ns>0</ns><id>158</id>
    <revision><id>1158</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1158</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in West Asia}}
{{Infobox country
| name = Syria
}}
'''Syria''' is a country in the [[Middle East]], with its capital at Damascus. A civil war that began in 2011 drove millions from Syria to [[Turkey]], [[Jordan]] and [[Germany]].

[[Category:Syria]]
[[Category:Countries in Asia]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Saudi Arabia</title><ns>0</ns><id>159</id>
    <revision><id>1159</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1159</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in West Asia}}
{{Infobox country
| name = Saudi Arabia
}}
'''Saudi Arabia''' is a country in the [[Middle East]], south of [[Jordan]] and [[Iraq]]. It is a monarchy and the largest oil exporter in [[OPEC]].

[[Category:Saudi Arabia]]
[[Category:Countries in Asia]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Turkey</title><ns>0</ns><id>160</id>
    <revision><id>1160</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1160</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in West Asia and Southeast Europe}}
{{Infobox country
| name = Turkey
}}
'''Turkey''' is a country in [[Asia]] and [[Europe]], south of the [[Black Sea]]. Its capital is Ankara and its largest city [[Istanbul]]. Turkey joined [[NATO]] in 1952.

[[Category:Turkey]]
[[Category:Countries in Asia]]
[[Category:Countries in Europe]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Egypt</title><ns>0</ns><id>161</id>
    <revision><id>1161</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1161</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in North Africa}}
{{Infobox country
| name = Egypt
}}
'''Egypt''' is a country in northeast [[Africa]], on the Nile. Its capital is Cairo. Egypt borders [[Israel]] and the [[Gaza Strip]].

[[Category:Egypt]]
[[Category:Countries in Africa]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Nigeria</title><ns>0</ns><id>162</id>
    <revision><id>1162</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1162</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in West Africa}}
{{Infobox country
| name = Nigeria
}}
'''Nigeria''' is a country in west [[Africa]], the most populous on the continent. Nigeria is a member of [[OPEC]].

[[Category:Nigeria]]
[[Category:Countries in Africa]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>South Africa</title><ns>0</ns><id>163</id>
    <revision><id>1163</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1163</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in Southern Africa}}
{{Infobox country
| name = South Africa
}}
'''South Africa''' is the southernmost country in [[Africa]]. Apartheid ended there with the [[election]] of [[Nelson Mandela]] in 1994.

[[Category:South Africa]]
[[Category:Countries in Africa]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Ukraine</title><ns>0</ns><id>164</id>
    <revision><id>1164</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1164</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in Eastern Europe}}
{{Infobox country
| name = Ukraine
}}
'''Ukraine''' is a country in eastern [[Europe]], on the [[Black Sea]], with its capital at [[Kyiv]]. Ukraine left the [[Soviet Union]] in 1991. [[Russia]] invaded it in 2022, while [[Volodymyr Zelenskyy]] was president.

[[Category:Ukraine]]
[[Category:Countries in Europe]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Poland</title><ns>0</ns><id>165</id>
    <revision><id>1165</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1165</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in Central Europe}}
{{Infobox country
| name = Poland
}}
'''Poland''' is a country in central [[Europe]], between [[Germany]] and [[Ukraine]]. Its capital is Warsaw. Poland belongs to [[NATO]] and the [[European Union|EU]].

[[Category:Poland]]
[[Category:Countries in Europe]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Italy</title><ns>0</ns><id>166</id>
    <revision><id>1166</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1166</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in Southern Europe}}
{{Infobox country
| name = Italy
}}
'''Italy''' is a country in southern [[Europe]], with its capital at [[Rome]]. Italy borders [[France]] and [[Switzerland]] and is a founder of the [[European Union]].

[[Category:Italy]]
[[Category:Countries in Europe]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Spain</title><ns>0</ns><id>167</id>
    <revision><id>1167</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1167</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in Southwestern Europe}}
{{Infobox country
| name = Spain
}}
'''Spain''' is a country in southwestern [[Europe]], south of [[France]]. Its capital is [[Madrid]]. Spain belongs to the [[European Union|EU]] and [[NATO]].

[[Category:Spain]]
[[Category:Countries in Europe]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Greece</title><ns>0</ns><id>168</id>
    <revision><id>1168</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1168</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in Southeast Europe}}
{{Infobox country
| name = Greece
}}
'''Greece''' is a country in southeast [[Europe]], with its capital at Athens. Greece borrowed from the [[European Union|EU]] and the [[International Monetary Fund]] in 2010.

[[Category:Greece]]
[[Category:Countries in Europe]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Belgium</title><ns>0</ns><id>169</id>
    <revision><id>1169</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1169</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in Western Europe}}
{{Infobox country
| name = Belgium
}}
'''Belgium''' is a country in western [[Europe]], between [[France]] and the [[Netherlands]]. Its capital is [[Brussels]].

[[Category:Belgium]]
[[Category:Countries in Europe]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Netherlands</title><ns>0</ns><id>170</id>
    <revision><id>1170</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1170</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in Northwestern Europe}}
{{Infobox country
| name = Netherlands
}}
The '''Netherlands''' is a country in northwestern [[Europe]] that borders [[Germany]] and [[Belgium]]. Its capital is Amsterdam.

[[Category:Netherlands]]
[[Category:Countries in Europe]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Switzerland</title><ns>0</ns><id>171</id>
    <revision><id>1171</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1171</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in Central Europe}}
{{Infobox country
| name = Switzerland
}}
'''Switzerland''' is a landlocked country in central [[Europe]], outside the [[European Union|EU]]. Many international bodies are based in Switzerland, most of them in [[Geneva]].

[[Category:Switzerland]]
[[Category:Countries in Europe]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Norway</title><ns>0</ns><id>172</id>
    <revision><id>1172</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1172</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in Northern Europe}}
{{Infobox country
| name = Norway
}}
'''Norway''' is a country in northern [[Europe]], west of [[Sweden]]. Its capital is Oslo. Norway meets [[Russia]] on the [[Barents Sea]].

[[Category:Norway]]
[[Category:Countries in Europe]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Sweden</title><ns>0</ns><id>173</id>
    <revision><id>1173</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1173</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in Northern Europe}}
{{Infobox country
| name = Sweden
}}
'''Sweden''' is a country in northern [[Europe]], east of [[Norway]]. Its capital is Stockholm. Sweden joined [[NATO]] in 2024.

[[Category:Sweden]]
[[Category:Countries in Europe]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Canada</title><ns>0</ns><id>174</id>
    <revision><id>1174</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1174</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in North America}}
{{Infobox country
| name = Canada
}}
'''Canada''' is a country in North America, north of the [[United States]]. Its capital is Ottawa and its largest city [[Toronto]].

[[Category:Canada]]
[[Category:Countries in North America]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Mexico</title><ns>0</ns><id>175</id>
    <revision><id>1175</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1175</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in North America}}
{{Infobox country
| name = Mexico
}}
'''Mexico''' is a country in North America, south of [[Texas]] and [[California]]. Most of its exports go to the [[United States]].

[[Category:Mexico]]
[[Category:Countries in North America]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Cuba</title><ns>0</ns><id>176</id>
    <revision><id>1176</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1176</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in the Caribbean}}
{{Infobox country
| name = Cuba
}}
'''Cuba''' is an island country in the Caribbean, south of [[Florida]]. Cuba sided with the [[Soviet Union]] in the [[Cold War]].

[[Category:Cuba]]
[[Category:Countries in the Caribbean]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Brazil</title><ns>0</ns><id>177</id>
    <revision><id>1177</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1177</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in South America}}
{{Infobox country
| name = Brazil
}}
'''Brazil''' is the largest country in South America. Its capital is Brasília, and its largest cities are [[São Paulo]] and [[Rio de Janeiro]].

[[Category:Brazil]]
[[Category:Countries in South America]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Argentina</title><ns>0</ns><id>178</id>
    <revision><id>1178</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1178</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in South America}}
{{Infobox country
| name = Argentina
}}
'''Argentina''' is a country in South America, southwest of [[Brazil]]. Its capital is Buenos Aires. Argentina has often had high [[inflation]].

[[Category:Argentina]]
[[Category:Countries in South America]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Australia</title><ns>0</ns><id>179</id>
    <revision><id>1179</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1179</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in Oceania}}
{{Infobox country
| name = Australia
}}
'''Australia''' is a country that covers a whole continent. Its capital is Canberra, and its best-known city is [[Sydney]].

[[Category:Australia]]
[[Category:Countries in Oceania]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>South Korea</title><ns>0</ns><id>180</id>
    <revision><id>1180</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1180</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in East Asia}}
{{Infobox country
| name = South Korea
}}
'''South Korea''' is a country in east [[Asia]] that borders [[North Korea]]. Its capital is Seoul, and its largest company is [[Samsung Electronics|Samsung]].

[[Category:South Korea]]
[[Category:Countries in Asia]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>North Korea</title><ns>0</ns><id>181</id>
    <revision><id>1181</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1181</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in East Asia}}
{{Infobox country
| name = North Korea
}}
'''North Korea''' is a country in east [[Asia]], between [[China]] and [[South Korea]]. It first tested a nuclear weapon in 2006.

[[Category:North Korea]]
[[Category:Countries in Asia]]
[[Category:Member states of the United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Taiwan</title><ns>0</ns><id>182</id>
    <revision><id>1182</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1182</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in East Asia}}
{{Infobox country
| name = Taiwan
}}
'''Taiwan''' is an island country in east [[Asia]], governed from Taipei and claimed by [[China]]. Its factories make chips for [[Apple Inc.|Apple]], [[AMD]] and [[Nvidia]].

[[Category:Taiwan]]
[[Category:Island countries]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>England</title><ns>0</ns><id>183</id>
    <revision><id>1183</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1183</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country within the United Kingdom}}
{{Infobox country
| name = England
}}
'''England''' is the largest country of the [[United Kingdom]], south of [[Scotland]]. Its capital is [[London]].

[[Category:England]]
[[Category:Countries of the United Kingdom]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Scotland</title><ns>0</ns><id>184</id>
    <revision><id>1184</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1184</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country within the United Kingdom}}
{{Infobox country
| name = Scotland
}}
'''Scotland''' is a country of the [[United Kingdom]], north of [[England]]. Its capital is Edinburgh.

[[Category:Scotland]]
[[Category:Countries of the United Kingdom]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Soviet Union</title><ns>0</ns><id>185</id>
    <revision><id>1185</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1185</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Country in Eurasia from 1922 to 1991}}
{{Infobox former country
| name = Soviet Union
}}
The '''Soviet Union''' was a communist country that included [[Russia]], [[Ukraine]] and [[Georgia (country)|Georgia]]. It was governed from [[Moscow]] and broke up in 1991, under [[Mikhail Gorbachev]].

[[Category:Former countries in Europe]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Europe</title><ns>0</ns><id>186</id>
    <revision><id>1186</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1186</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Continent}}
{{Infobox continent
| name = Europe
}}
'''Europe''' is a continent west of [[Asia]] and north of [[Africa]]. Twenty-seven of its countries form the [[European Union]].

[[Category:Europe]]
[[Category:Continents]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Asia</title><ns>0</ns><id>187</id>
    <revision><id>1187</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1187</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Continent}}
{{Infobox continent
| name = Asia
}}
'''Asia''' is the largest continent. It stretches from the [[Middle East]] to [[Japan]] and includes [[China]] and [[India]].

[[Category:Asia]]
[[Category:Continents]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Africa</title><ns>0</ns><id>188</id>
    <revision><id>1188</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1188</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Continent}}
{{Infobox continent
| name = Africa
}}
'''Africa''' is the second largest continent. Its countries include [[Egypt]], [[Nigeria]] and [[South Africa]].

[[Category:Africa]]
[[Category:Continents]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Middle East</title><ns>0</ns><id>189</id>
    <revision><id>1189</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1189</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Region of West Asia and North Africa}}
{{Infobox settlement
| name = Middle East
}}
The '''Middle East''' is a region where [[Asia]] meets [[Africa]]. It includes [[Egypt]], [[Israel]], [[Saudi Arabia]] and [[Iran]].

[[Category:Regions of Asia]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Gaza Strip</title><ns>0</ns><id>190</id>
    <revision><id>1190</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1190</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Palestinian territory}}
{{Infobox settlement
| name = Gaza Strip
}}
The '''Gaza Strip''' is a Palestinian territory on the Mediterranean coast. Gaza borders [[Israel]] and [[Egypt]].

[[Category:Territories in Asia]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>California</title><ns>0</ns><id>191</id>
    <revision><id>1191</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1191</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|U.S. state}}
{{Infobox U.S. state
| name = California
}}
'''California''' is a state on the west coast of the [[United States]]. Its cities include [[Los Angeles]] and [[San Francisco]], and its companies [[Apple Inc.|Apple]], [[Google]] and [[Intel]].

[[Category:States of the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Florida</title><ns>0</ns><id>192</id>
    <revision><id>1192</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1192</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|U.S. state}}
{{Infobox U.S. state
| name = Florida
}}
'''Florida''' is a state in the southeastern [[United States]], south of [[Georgia (U.S. state)|Georgia]]. [[NASA]] and [[SpaceX]] launch rockets there.

[[Category:States of the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Chicago</title><ns>0</ns><id>193</id>
    <revision><id>1193</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1193</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Largest city in Illinois}}
{{Infobox settlement
| name = Chicago
}}
'''Chicago''' is the third most populous city in the [[United States]]. It is the home of the [[Chicago Bulls|Bulls]].

[[Category:Cities in Illinois]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Los Angeles</title><ns>0</ns><id>194</id>
    <revision><id>1194</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1194</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Largest city in California}}
{{Infobox settlement
| name = Los Angeles
}}
'''Los Angeles''' is the largest city in [[California]] and the centre of the [[United States|American]] film industry. [[The Walt Disney Company|Disney]] began there.

[[Category:Cities in Los Angeles County, California]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>San Francisco</title><ns>0</ns><id>195</id>
    <revision><id>1195</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1195</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|City in California}}
{{Infobox settlement
| name = San Francisco
}}
'''San Francisco''' is a city in northern [[California]]. [[Twitter]] and [[OpenAI]] were founded there.

[[Category:Cities in the San Francisco Bay Area]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Seattle</title><ns>0</ns><id>196</id>
    <revision><id>1196</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1196</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Largest city in the U.S. state of Washington}}
{{Infobox settlement
| name = Seattle
}}
'''Seattle''' is the largest city in the state of [[Washington (state)|Washington]]. [[Boeing]] was founded there, and [[Amazon (company)|Amazon]] has its headquarters there.

[[Category:Cities in Washington (state)]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Detroit</title><ns>0</ns><id>197</id>
    <revision><id>1197</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1197</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Largest city in Michigan}}
{{Infobox settlement
| name = Detroit
}}
'''Detroit''' is the largest city in Michigan, on the border with [[Canada]]. It grew with the car makers [[Ford Motor Company|Ford]] and [[General Motors]].

[[Category:Cities in Michigan]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Toronto</title><ns>0</ns><id>198</id>
    <revision><id>1198</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1198</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Largest city in Canada}}
{{Infobox settlement
| name = Toronto
}}
'''Toronto''' is the most populous city in [[Canada]] and the capital of Ontario.

[[Category:Cities in Ontario]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Rio de Janeiro</title><ns>0</ns><id>199</id>
    <revision><id>1199</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1199</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|City in Brazil}}
{{Infobox settlement
| name = Rio de Janeiro
}}
'''Rio de Janeiro''' is the second largest city in [[Brazil]], after [[São Paulo]]. It held the [[Olympic Games]] in 2016.

[[Category:Cities in Brazil]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Brussels</title><ns>0</ns><id>200</id>
    <revision><id>1200</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1200</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Capital of Belgium}}
{{Infobox settlement
| name = Brussels
}}
'''Brussels''' is the capital city of [[Belgium]]. It is the seat of the [[European Commission]] and of [[NATO]].

[[Category:Capitals in Europe]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Geneva</title><ns>0</ns><id>201</id>
    <revision><id>1201</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1201</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|City in Switzerland}}
{{Infobox settlement
| name = Geneva
}}
'''Geneva''' is a city in [[Switzerland]], on the border with [[France]]. The [[World Health Organization|WHO]], the [[World Trade Organization]] and the [[International Committee of the Red Cross|Red Cross]] are based there.

[[Category:Cities in Switzerland]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Rome</title><ns>0</ns><id>202</id>
    <revision><id>1202</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1202</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Capital of Italy}}
{{Infobox settlement
| name = Rome
}}
'''Rome''' is the capital and largest city of [[Italy]]. It was the centre of an ancient empire.

[[Category:Capitals in Europe]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Madrid</title><ns>0</ns><id>203</id>
    <revision><id>1203</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1203</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Capital of Spain}}
{{Infobox settlement
| name = Madrid
}}
'''Madrid''' is the capital and largest city of [[Spain]]. It is the home of [[Real Madrid CF|Real Madrid]].

[[Category:Capitals in Europe]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Kyiv</title><ns>0</ns><id>204</id>
    <revision><id>1204</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1204</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Capital of Ukraine}}
{{Infobox settlement
| name = Kyiv
}}
'''Kyiv''' is the capital and largest city of [[Ukraine]]. [[Russia|Russian]] forces failed to take it in 2022.

[[Category:Capitals in Europe]]
[[Category:Cities in Ukraine]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Istanbul</title><ns>0</ns><id>205</id>
    <revision><id>1205</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1205</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Largest city in Turkey}}
{{Infobox settlement
| name = Istanbul
}}
'''Istanbul''' is the largest city in [[Turkey]], partly in [[Europe]] and partly in [[Asia]]. [[Recep Tayyip Erdoğan]] was its mayor.

[[Category:Cities in Turkey]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Amman</title><ns>0</ns><id>206</id>
    <revision><id>1206</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1206</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Capital of Jordan}}
{{Infobox settlement
| name = Amman
}}
'''Amman''' is the capital and largest city of [[Jordan]].

[[Category:Capitals in Asia]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Baghdad</title><ns>0</ns><id>207</id>
    <revision><id>1207</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1207</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Capital of Iraq}}
{{Infobox settlement
| name = Baghdad
}}
'''Baghdad''' is the capital and largest city of [[Iraq]]. [[OPEC]] was founded there in 1960.

[[Category:Capitals in Asia]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Beijing</title><ns>0</ns><id>208</id>
    <revision><id>1208</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1208</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Capital of China}}
{{Infobox settlement
| name = Beijing
}}
'''Beijing''' is the capital city of [[China]] and the birthplace of [[Xi Jinping]]. It held the [[Olympic Games]] in 2008 and 2022.

[[Category:Capitals in Asia]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Hong Kong</title><ns>0</ns><id>209</id>
    <revision><id>1209</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1209</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Special administrative region of China}}
{{Infobox settlement
| name = Hong Kong
}}
'''Hong Kong''' is a city and special administrative region of [[China]]. It was under [[United Kingdom|British]] rule until 1997.

[[Category:Port cities and towns in China]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Tokyo</title><ns>0</ns><id>210</id>
    <revision><id>1210</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1210</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Capital of Japan}}
{{Infobox settlement
| name = Tokyo
}}
'''Tokyo''' is the capital and largest city of [[Japan]]. [[Sony]] is based there.

[[Category:Capitals in Asia]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>New Delhi</title><ns>0</ns><id>211</id>
    <revision><id>1211</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1211</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Capital of India}}
{{Infobox settlement
| name = New Delhi
}}
'''New Delhi''' is the capital city of [[India]] and the seat of its [[government]].

[[Category:Capitals in Asia]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Sydney</title><ns>0</ns><id>212</id>
    <revision><id>1212</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1212</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Capital of New South Wales, Australia}}
{{Infobox settlement
| name = Sydney
}}
'''Sydney''' is a city on the east coast of [[Australia]]. It held the [[Olympic Games]] in 2000.

[[Category:Cities in New South Wales]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>White House</title><ns>0</ns><id>213</id>
    <revision><id>1213</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1213</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Residence of the US president}}
{{Infobox building
| name = White House
}}
The '''White House''' is the official residence of the [[president of the United States]], in [[Washington, D.C.|Washington]]. Its name also stands for the president's staff.

[[Category:Presidential residences in the United States]]
[[Category:Buildings and structures in Washington, D.C.]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>The Pentagon</title><ns>0</ns><id>214</id>
    <revision><id>1214</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1214</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Headquarters of the US Department of Defense}}
{{Infobox building
| name = The Pentagon
}}
'''The Pentagon''' is the building near [[Washington, D.C.|Washington]] from which the [[United States|U.S.]] armed forces are run. It was hit in the [[September 11 attacks]].

[[Category:Buildings and structures in Arlington County, Virginia]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Moscow Kremlin</title><ns>0</ns><id>215</id>
    <revision><id>1215</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1215</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Fortified complex in Moscow}}
{{Infobox building
| name = Moscow Kremlin
}}
The '''Moscow Kremlin''' is a fortress in the centre of [[Moscow]]. The Kremlin is the official seat of the president of [[Russia]].

[[Category:Buildings and structures in Moscow]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Eiffel Tower</title><ns>0</ns><id>216</id>
    <revision><id>1216</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1216</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Tower in Paris}}
{{Infobox building
| name = Eiffel Tower
}}
The '''Eiffel Tower''' is an iron tower in [[Paris]], [[France]]. It was completed in 1889.

[[Category:Towers in Paris]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Wall Street</title><ns>0</ns><id>217</id>
    <revision><id>1217</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1217</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Street in Manhattan}}
{{Infobox street
| name = Wall Street
}}
'''Wall Street''' is a street in [[New York City|New York]], the address of the [[New York Stock Exchange|NYSE]]. Its name stands for [[United States|American]] finance.

[[Category:Streets in Manhattan]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Black Sea</title><ns>0</ns><id>218</id>
    <revision><id>1218</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1218</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Sea between Europe and Asia}}
{{Infobox body of water
| name = Black Sea
}}
The '''Black Sea''' is a sea between [[Europe]] and [[Asia]]. [[Ukraine]], [[Russia]], [[Georgia (country)|Georgia]] and [[Turkey]] lie on its shores.

[[Category:Seas of Europe]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Venus</title><ns>0</ns><id>219</id>
    <revision><id>1219</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1219</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Second planet from the Sun}}
{{Infobox planet
| name = Venus
}}
'''Venus''' is the second [[planet]] from the [[Sun]], between [[Mercury (planet)|Mercury]] and [[Earth]]. It is the hottest in the [[Solar System]].

[[Category:Planets of the Solar System]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Earth</title><ns>0</ns><id>220</id>
    <revision><id>1220</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1220</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Third planet from the Sun}}
{{Infobox planet
| name = Earth
}}
'''Earth''' is the third [[planet]] from the [[Sun]], between [[Venus]] and [[Mars]]. It is the only place known to have life.

[[Category:Planets of the Solar System]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Mars</title><ns>0</ns><id>221</id>
    <revision><id>1221</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1221</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Fourth planet from the Sun}}
{{Infobox planet
| name = Mars
}}
'''Mars''' is the fourth [[planet]] from the [[Sun]], and the smallest after [[Mercury (planet)|Mercury]]. [[NASA]] has landed several rovers on it.

[[Category:Planets of the Solar System]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Apple Inc.</title><ns>0</ns><id>222</id>
    <revision><id>1222</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1222</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American technology company}}
{{Infobox company
| name = Apple Inc.
}}
'''Apple Inc.''' is an [[United States|American]] technology company based in [[California]], co-founded by [[Steve Jobs]]. Apple makes the [[iPhone]] and competes with [[Samsung Electronics|Samsung]], [[Google]] and [[Microsoft]].

[[Category:Technology companies of the United States]]
[[Category:American companies established in 1976]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Microsoft</title><ns>0</ns><id>223</id>
    <revision><id>1223</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1223</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American technology company}}
{{Infobox company
| name = Microsoft
}}
'''Microsoft''' is an [[United States|American]] technology company based near [[Seattle]], co-founded by [[Bill Gates]]. Microsoft makes [[Microsoft Windows|Windows]] and has invested in [[OpenAI]].

[[Category:Software companies of the United States]]
[[Category:American companies established in 1975]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Google</title><ns>0</ns><id>224</id>
    <revision><id>1224</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1224</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American technology company}}
{{Infobox company
| name = Google
}}
'''Google''' is an [[United States|American]] technology company based in [[California]]. Google runs the most used search engine and owns [[YouTube]].

[[Category:Internet companies of the United States]]
[[Category:American companies established in 1998]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Amazon (company)</title><ns>0</ns><id>225</id>
    <revision><id>1225</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1225</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American technology and retail company}}
{{Infobox company
| name = Amazon
}}
'''Amazon''' is an [[United States|American]] company that sells goods online and rents out computing. [[Jeff Bezos]] founded Amazon near [[Seattle]]; it competes with [[Walmart]] and [[eBay]].

[[Category:Online retailers of the United States]]
[[Category:American companies established in 1994]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Meta Platforms</title><ns>0</ns><id>226</id>
    <revision><id>1226</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1226</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American technology company}}
{{Infobox company
| name = Meta Platforms
}}
'''Meta Platforms''' is an [[United States|American]] technology company founded by [[Mark Zuckerberg]]. Meta owns [[Facebook]], Instagram and WhatsApp.

[[Category:Internet companies of the United States]]
[[Category:American companies established in 2004]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Tesla, Inc.</title><ns>0</ns><id>227</id>
    <revision><id>1227</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1227</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American electric vehicle company}}
{{Infobox company
| name = Tesla, Inc.
}}
'''Tesla, Inc.''' is an [[United States|American]] company that makes electric cars and batteries. Under [[Elon Musk]], Tesla built factories in [[Texas]], in [[China]] and near [[Berlin]].

[[Category:Car manufacturers of the United States]]
[[Category:American companies established in 2003]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>SpaceX</title><ns>0</ns><id>228</id>
    <revision><id>1228</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1228</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American space technology company}}
{{Infobox company
| name = SpaceX
}}
'''SpaceX''' is an [[United States|American]] rocket company founded by [[Elon Musk]] in 2002. It flies astronauts for [[NASA]].

[[Category:Aerospace companies of the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>OpenAI</title><ns>0</ns><id>229</id>
    <revision><id>1229</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1229</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American artificial intelligence company}}
{{Infobox company
| name = OpenAI
}}
'''OpenAI''' is an [[United States|American]] artificial intelligence company based in [[San Francisco]]. It released ChatGPT in 2022, with backing from [[Microsoft]].

[[Category:Artificial intelligence companies]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Nvidia</title><ns>0</ns><id>230</id>
    <revision><id>1230</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1230</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American semiconductor company}}
{{Infobox company
| name = Nvidia
}}
'''Nvidia''' is an [[United States|American]] company that designs chips for graphics and artificial intelligence. Nvidia competes with [[Advanced Micro Devices]] and [[Intel]].

[[Category:Semiconductor companies of the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>IBM</title><ns>0</ns><id>231</id>
    <revision><id>1231</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1231</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American technology company}}
{{Infobox company
| name = IBM
}}
'''IBM''' is an [[United States|American]] technology company founded in 1911. Its personal computer of 1981 used an [[Intel]] processor and software from [[Microsoft]].

[[Category:Computer companies of the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Samsung Electronics</title><ns>0</ns><id>232</id>
    <revision><id>1232</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1232</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|South Korean electronics company}}
{{Infobox company
| name = Samsung Electronics
}}
'''Samsung Electronics''' is a [[South Korea|South Korean]] electronics company. Samsung makes phones, televisions and memory chips, and is a rival of [[Apple Inc.|Apple]] and [[Sony]].

[[Category:Electronics companies of South Korea]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Sony</title><ns>0</ns><id>233</id>
    <revision><id>1233</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1233</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Japanese conglomerate}}
{{Infobox company
| name = Sony
}}
'''Sony''' is a [[Japan|Japanese]] company based in [[Tokyo]]. Sony makes electronics, games, films and music.

[[Category:Electronics companies of Japan]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Volkswagen</title><ns>0</ns><id>234</id>
    <revision><id>1234</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1234</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|German car manufacturer}}
{{Infobox company
| name = Volkswagen
}}
'''Volkswagen''' is a [[Germany|German]] car manufacturer founded in 1937. Its group vies with [[Toyota]] to be the largest in the world.

[[Category:Car manufacturers of Germany]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Boeing</title><ns>0</ns><id>235</id>
    <revision><id>1235</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1235</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American aerospace company}}
{{Infobox company
| name = Boeing
}}
'''Boeing''' is an [[United States|American]] company that makes aircraft, founded in [[Seattle]] in 1916. Boeing shares the market for large airliners with [[Airbus]].

[[Category:Aircraft manufacturers of the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Airbus</title><ns>0</ns><id>236</id>
    <revision><id>1236</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1236</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|European aerospace company}}
{{Infobox company
| name = Airbus
}}
'''Airbus''' is a [[Europe|European]] company that makes aircraft in [[France]], [[Germany]] and [[Spain]]. Its chief rival is [[Boeing]].

[[Category:Aircraft manufacturers of Europe]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Walmart</title><ns>0</ns><id>237</id>
    <revision><id>1237</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1237</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American retailer}}
{{Infobox company
| name = Walmart
}}
'''Walmart''' is an [[United States|American]] retail company founded in 1962. Walmart runs thousands of stores and competes with [[Amazon (company)|Amazon]].

[[Category:Retail companies of the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>The Coca-Cola Company</title><ns>0</ns><id>238</id>
    <revision><id>1238</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1238</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American beverage company}}
{{Infobox company
| name = The Coca-Cola Company
}}
'''The Coca-Cola Company''' is an [[United States|American]] drinks company based in [[Atlanta]]. It has sponsored the [[Olympic Games]] since 1928.

[[Category:Drink companies of the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>The Walt Disney Company</title><ns>0</ns><id>239</id>
    <revision><id>1239</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1239</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American media company}}
{{Infobox company
| name = The Walt Disney Company
}}
'''The Walt Disney Company''' is an [[United States|American]] entertainment company based in [[California]]. Disney makes films, runs theme parks and competes with [[Netflix]].

[[Category:Entertainment companies of the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Netflix, Inc.</title><ns>0</ns><id>240</id>
    <revision><id>1240</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1240</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American media company}}
{{Infobox company
| name = Netflix, Inc.
}}
'''Netflix, Inc.''' is an [[United States|American]] company that streams films and television. Netflix began in [[California]] in 1997, renting out discs by post.

[[Category:Entertainment companies of the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Spotify</title><ns>0</ns><id>241</id>
    <revision><id>1241</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1241</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Swedish audio streaming company}}
{{Infobox company
| name = Spotify
}}
'''Spotify''' is a [[Sweden|Swedish]] company that streams music. [[Taylor Swift]] and [[Beyoncé]] are among its most played artists.

[[Category:Swedish companies established in 2006]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Nike, Inc.</title><ns>0</ns><id>242</id>
    <revision><id>1242</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1242</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American sportswear company}}
{{Infobox company
| name = Nike, Inc.
}}
'''Nike, Inc.''' is an [[United States|American]] company that makes sports shoes and clothes. Nike has sponsored [[Michael Jordan]], [[Serena Williams]] and [[Cristiano Ronaldo]].

[[Category:Sporting goods manufacturers of the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Pfizer</title><ns>0</ns><id>243</id>
    <revision><id>1243</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1243</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American pharmaceutical company}}
{{Infobox company
| name = Pfizer
}}
'''Pfizer''' is an [[United States|American]] drug company based in [[New York City|New York]]. With BioNTech it made a vaccine during the [[COVID-19 pandemic]].

[[Category:Pharmaceutical companies of the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Goldman Sachs</title><ns>0</ns><id>244</id>
    <revision><id>1244</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1244</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American investment bank}}
{{Infobox company
| name = Goldman Sachs
}}
'''Goldman Sachs''' is an [[United States|American]] investment [[bank]] based in [[New York City|New York]]. It is one of the leading firms of [[Wall Street]].

[[Category:Investment banks in the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Nasdaq</title><ns>0</ns><id>245</id>
    <revision><id>1245</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1245</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American stock exchange}}
{{Infobox exchange
| name = Nasdaq
}}
The '''Nasdaq''' is an [[United States|American]] stock exchange based in [[New York City|New York]]. [[Apple Inc.|Apple]], [[Microsoft]], [[Amazon (company)|Amazon]] and [[Nvidia]] are listed on it.

[[Category:Stock exchanges in the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Associated Press</title><ns>0</ns><id>246</id>
    <revision><id>1246</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1246</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American news agency}}
{{Infobox company
| name = Associated Press
}}
The '''Associated Press''' ('''AP''') is an [[United States|American]] news agency founded in [[New York City|New York]] in 1846. It is a cooperative of [[newspaper]]s and broadcasters, and a rival of [[Reuters]].

[[Category:News agencies based in the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Agence France-Presse</title><ns>0</ns><id>247</id>
    <revision><id>1247</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1247</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|French news agency}}
{{Infobox company
| name = Agence France-Presse
}}
'''Agence France-Presse''' ('''AFP''') is a [[France|French]] news agency based in [[Paris]]. It competes with [[Reuters]] and the [[Associated Press|AP]].

[[Category:News agencies based in France]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>BBC</title><ns>0</ns><id>248</id>
    <revision><id>1248</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1248</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|British public broadcaster}}
{{Infobox company
| name = BBC
}}
The '''BBC''' is a [[United Kingdom|British]] public broadcaster based in [[London]]. It was founded in 1922 and is paid for mainly by a licence fee.

[[Category:Publicly funded broadcasters]]
[[Category:British companies established in 1922]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>CNN</title><ns>0</ns><id>249</id>
    <revision><id>1249</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1249</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American news channel}}
{{Infobox television channel
| name = CNN
}}
'''CNN''' is an [[United States|American]] news broadcaster founded in [[Atlanta]] in 1980. It was the first television channel to show news all day.

[[Category:Television networks in the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>The New York Times</title><ns>0</ns><id>250</id>
    <revision><id>1250</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1250</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American daily newspaper}}
{{Infobox newspaper
| name = The New York Times
}}
'''The New York Times''' is an [[United States|American]] daily [[newspaper]] based in [[New York City|New York]]. It was founded in 1851.

[[Category:Daily newspapers published in New York City]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>The Washington Post</title><ns>0</ns><id>251</id>
    <revision><id>1251</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1251</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American daily newspaper}}
{{Infobox newspaper
| name = The Washington Post
}}
'''The Washington Post''' is an [[United States|American]] daily [[newspaper]] published in [[Washington, D.C.|Washington]]. [[Jeff Bezos]] bought it in 2013. Its chief rival is [[The New York Times]].

[[Category:Newspapers published in Washington, D.C.]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>The Wall Street Journal</title><ns>0</ns><id>252</id>
    <revision><id>1252</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1252</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American daily newspaper}}
{{Infobox newspaper
| name = The Wall Street Journal
}}
'''The Wall Street Journal''' is an [[United States|American]] business [[newspaper]] based in [[New York City|New York]]. It is named after [[Wall Street]].

[[Category:Business newspapers published in the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>The Guardian</title><ns>0</ns><id>253</id>
    <revision><id>1253</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1253</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|British daily newspaper}}
{{Infobox newspaper
| name = The Guardian
}}
'''The Guardian''' is a [[United Kingdom|British]] daily [[newspaper]] based in [[London]]. It was founded in Manchester in 1821.

[[Category:Daily newspapers published in the United Kingdom]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>United Nations</title><ns>0</ns><id>254</id>
    <revision><id>1254</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1254</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Intergovernmental organization}}
{{Infobox organization
| name = United Nations
}}
The '''United Nations''' ('''UN''') is an intergovernmental organization founded after [[World War II]] and based in [[New York City|New York]]. Its bodies include the [[United Nations Security Council|Security Council]] and the [[World Health Organization]]. [[António Guterres]] became its head in 2017.

[[Category:Intergovernmental organizations]]
[[Category:Organizations established in 1945]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>United Nations Security Council</title><ns>0</ns><id>255</id>
    <revision><id>1255</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1255</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Principal organ of the United Nations}}
{{Infobox organization
| name = United Nations Security Council
}}
The '''United Nations Security Council''' is the body of the [[United Nations]] charged with keeping peace. [[China]], [[France]], [[Russia]], the [[United Kingdom]] and the [[United States]] each have a veto.

[[Category:United Nations organizations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>European Union</title><ns>0</ns><id>256</id>
    <revision><id>1256</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1256</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Political and economic union}}
{{Infobox organization
| name = European Union
}}
The '''European Union''' ('''EU''') is a political and economic union of 27 states in [[Europe]]. Its institutions include the [[European Commission]] and the [[European Central Bank]].

[[Category:International organizations based in Europe]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>European Commission</title><ns>0</ns><id>257</id>
    <revision><id>1257</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1257</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Executive branch of the European Union}}
{{Infobox organization
| name = European Commission
}}
The '''European Commission''' is the executive body of the [[European Union]], based in [[Brussels]]. [[Ursula von der Leyen]] became its president in 2019.

[[Category:Organisations based in Brussels]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>European Central Bank</title><ns>0</ns><id>258</id>
    <revision><id>1258</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1258</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Central bank of the euro area}}
{{Infobox central bank
| name = European Central Bank
}}
The '''European Central Bank''' ('''ECB''') is the central [[bank]] for the [[European Union|EU]] states that use the euro. It is based in [[Germany]], and [[Christine Lagarde]] became its president in 2019.

[[Category:Central banks]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Federal Reserve</title><ns>0</ns><id>259</id>
    <revision><id>1259</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1259</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Central bank of the United States}}
{{Infobox central bank
| name = Federal Reserve
}}
The '''Federal Reserve''' is the central [[bank]] of the [[United States]], created by [[United States Congress|Congress]] in 1913. It sets interest rates with an eye to jobs and [[inflation]].

[[Category:Central banks]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Bank of England</title><ns>0</ns><id>260</id>
    <revision><id>1260</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1260</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Central bank of the United Kingdom}}
{{Infobox central bank
| name = Bank of England
}}
The '''Bank of England''' is the central [[bank]] of the [[United Kingdom]]. It was founded in [[London]] in 1694.

[[Category:Central banks]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>World Bank</title><ns>0</ns><id>261</id>
    <revision><id>1261</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1261</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|International financial institution}}
{{Infobox organization
| name = World Bank
}}
The '''World Bank''' is an international organization, based in [[Washington, D.C.|Washington]], that lends to poorer countries. It was founded in 1944 with the [[International Monetary Fund]].

[[Category:International development organizations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>World Trade Organization</title><ns>0</ns><id>262</id>
    <revision><id>1262</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1262</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Intergovernmental trade organization}}
{{Infobox organization
| name = World Trade Organization
}}
The '''World Trade Organization''' ('''WTO''') is an organization in [[Geneva]] that sets the rules of trade between states. [[China]] joined it in 2001.

[[Category:International trade organizations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>OPEC</title><ns>0</ns><id>263</id>
    <revision><id>1263</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1263</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Intergovernmental oil organization}}
{{Infobox organization
| name = OPEC
}}
'''OPEC''' is an organization of oil exporters, founded in 1960. Its members include [[Saudi Arabia]], [[Iran]], [[Iraq]] and [[Nigeria]].

[[Category:Intergovernmental organizations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>International Committee of the Red Cross</title><ns>0</ns><id>264</id>
    <revision><id>1264</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1264</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Humanitarian organization}}
{{Infobox organization
| name = International Committee of the Red Cross
}}
The '''International Committee of the Red Cross''' is a humanitarian organization founded in [[Geneva]] in 1863. It protects the victims of war and has won the [[Nobel Prize]] for peace three times.

[[Category:Humanitarian aid organizations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>United States Congress</title><ns>0</ns><id>265</id>
    <revision><id>1265</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1265</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Legislature of the United States}}
{{Infobox legislature
| name = United States Congress
}}
The '''United States Congress''' is the legislature of the [[United States]], and meets in [[Washington, D.C.|Washington]]. Congress consists of the [[United States Senate|Senate]] and the [[United States House of Representatives|House of Representatives]].

[[Category:National legislatures]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>United States Senate</title><ns>0</ns><id>266</id>
    <revision><id>1266</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1266</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Upper house of the US Congress}}
{{Infobox legislature
| name = United States Senate
}}
The '''United States Senate''' is the upper house of [[United States Congress|Congress]]. Each of the fifty states elects two senators.

[[Category:National upper houses]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>United States House of Representatives</title><ns>0</ns><id>267</id>
    <revision><id>1267</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1267</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Lower house of the US Congress}}
{{Infobox legislature
| name = United States House of Representatives
}}
The '''United States House of Representatives''' is the lower house of [[United States Congress|Congress]]. Its 435 voting members, nearly all [[Republicans]] or [[Democrats]], serve for two years.

[[Category:National lower houses]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Supreme Court of the United States</title><ns>0</ns><id>268</id>
    <revision><id>1268</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1268</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Highest court of the United States}}
{{Infobox high court
| name = Supreme Court of the United States
}}
The '''Supreme Court of the United States''' is the highest court of the [[United States]]. Its nine justices are named by the president and confirmed by the [[United States Senate|Senate]].

[[Category:National supreme courts]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Central Intelligence Agency</title><ns>0</ns><id>269</id>
    <revision><id>1269</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1269</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|US foreign intelligence service}}
{{Infobox government agency
| name = Central Intelligence Agency
}}
The '''Central Intelligence Agency''' ('''CIA''') is the foreign intelligence agency of the [[United States]]. It was founded in 1947, as the [[Cold War]] began.

[[Category:United States intelligence agencies]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Federal Bureau of Investigation</title><ns>0</ns><id>270</id>
    <revision><id>1270</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1270</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|US federal law enforcement agency}}
{{Infobox government agency
| name = Federal Bureau of Investigation
}}
The '''Federal Bureau of Investigation''' ('''FBI''') is the main federal law enforcement agency of the [[United States]]. It is based in [[Washington, D.C.|Washington]] and works with local [[police]].

[[Category:Federal law enforcement agencies of the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>NASA</title><ns>0</ns><id>271</id>
    <revision><id>1271</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1271</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|US space agency}}
{{Infobox government agency
| name = NASA
}}
'''NASA''' is the space agency of the [[United States]]. It landed people on the Moon in 1969 and has sent probes to [[Mercury (planet)|Mercury]], [[Venus]] and [[Mars]].

[[Category:Space agencies]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Harvard University</title><ns>0</ns><id>272</id>
    <revision><id>1272</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1272</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Private university in Massachusetts}}
{{Infobox university
| name = Harvard University
}}
'''Harvard University''' is a private university in Massachusetts, the oldest in the [[United States]]. [[John F. Kennedy]], [[Barack Obama]] and [[Bill Gates]] studied there.

[[Category:Universities and colleges in Massachusetts]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Labour Party (UK)</title><ns>0</ns><id>273</id>
    <revision><id>1273</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1273</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|British political party}}
{{Infobox political party
| name = Labour Party
}}
The '''Labour Party''' is a centre-left political party in the [[United Kingdom]]. Its leaders have included [[Tony Blair]] and [[Keir Starmer]].

[[Category:Political parties in the United Kingdom]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Conservative Party (UK)</title><ns>0</ns><id>274</id>
    <revision><id>1274</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1274</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|British political party}}
{{Infobox political party
| name = Conservative Party
}}
The '''Conservative Party''' is a centre-right political party in the [[United Kingdom]]. Its leaders have included [[Winston Churchill]] and [[Margaret Thatcher]].

[[Category:Political parties in the United Kingdom]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Christian Democratic Union of Germany</title><ns>0</ns><id>275</id>
    <revision><id>1275</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1275</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|German political party}}
{{Infobox political party
| name = Christian Democratic Union of Germany
}}
The '''Christian Democratic Union of Germany''' ('''CDU''') is a centre-right political party in [[Germany]]. [[Angela Merkel]] led it from 2000 to 2018.

[[Category:Political parties in Germany]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Chinese Communist Party</title><ns>0</ns><id>276</id>
    <revision><id>1276</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1276</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Ruling party of China}}
{{Infobox political party
| name = Chinese Communist Party
}}
The '''Chinese Communist Party''' is the political party that has ruled [[China]] since 1949. [[Xi Jinping]] became its leader in 2012.

[[Category:Political parties in China]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Al-Qaeda</title><ns>0</ns><id>277</id>
    <revision><id>1277</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1277</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Militant Islamist organization}}
{{Infobox organization
| name = Al-Qaeda
}}
'''Al-Qaeda''' is a militant Islamist organization founded in 1988. Sheltered by the [[Taliban]], it carried out the [[September 11 attacks]].

[[Category:Organizations designated as terrorist by the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Taliban</title><ns>0</ns><id>278</id>
    <revision><id>1278</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1278</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Militant Islamist movement in Afghanistan}}
{{Infobox organization
| name = Taliban
}}
The '''Taliban''' is a militant Islamist organization. It ruled most of [[Afghanistan]] from 1996 to 2001 and took power again in 2021.

[[Category:Organizations established in 1994]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>National Basketball Association</title><ns>0</ns><id>279</id>
    <revision><id>1279</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1279</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|North American basketball league}}
{{Infobox sports league
| name = National Basketball Association
}}
The '''National Basketball Association''' ('''NBA''') is a professional basketball league in the [[United States]] and [[Canada]]. Its teams include the [[Chicago Bulls]].

[[Category:Basketball leagues in the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>FIFA</title><ns>0</ns><id>280</id>
    <revision><id>1280</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1280</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Governing body of association football}}
{{Infobox organization
| name = FIFA
}}
'''FIFA''' is the organization that governs world football, based in [[Switzerland]]. It runs the [[FIFA World Cup|World Cup]].

[[Category:International sports organizations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Manchester United F.C.</title><ns>0</ns><id>281</id>
    <revision><id>1281</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1281</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Football club in England}}
{{Infobox football club
| name = Manchester United F.C.
}}
'''Manchester United F.C.''' is a football club in [[England]]. [[Cristiano Ronaldo]] played for it twice.

[[Category:Football clubs in England]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Real Madrid CF</title><ns>0</ns><id>282</id>
    <revision><id>1282</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1282</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Football club in Spain}}
{{Infobox football club
| name = Real Madrid CF
}}
'''Real Madrid CF''' is a football club based in [[Madrid]]. Its great rival is [[FC Barcelona]].

[[Category:Football clubs in Spain]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>FC Barcelona</title><ns>0</ns><id>283</id>
    <revision><id>1283</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1283</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Football club in Spain}}
{{Infobox football club
| name = FC Barcelona
}}
'''FC Barcelona''' is a football club in [[Spain]]. Its record scorer is [[Lionel Messi]].

[[Category:Football clubs in Spain]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>The Beatles</title><ns>0</ns><id>284</id>
    <revision><id>1284</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1284</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|English rock band}}
{{Infobox musical artist
| name = The Beatles
}}
'''The Beatles''' were an [[England|English]] rock band formed in Liverpool in 1960. They made most of their records in [[London]].

[[Category:English rock music groups]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>World War II</title><ns>0</ns><id>285</id>
    <revision><id>1285</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1285</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|1939–1945 global conflict}}
{{Infobox military conflict
| name = World War II
}}
'''World War II''' was a global war fought from 1939 to 1945. [[United Kingdom|Britain]], the [[Soviet Union]], the [[United States]] and [[China]] defeated [[Germany]], [[Italy]] and [[Japan]].

[[Category:World Wars]]
[[Category:Wars involving Germany]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Cold War</title><ns>0</ns><id>286</id>
    <revision><id>1286</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1286</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|1947–1991 geopolitical rivalry}}
The '''Cold War''' was a long conflict, short of open war, between the [[United States]] and the [[Soviet Union]]. It followed [[World War II]] and gave rise to the [[North Atlantic Alliance]].

[[Category:20th-century conflicts]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>COVID-19 pandemic</title><ns>0</ns><id>287</id>
    <revision><id>1287</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1287</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Pandemic caused by SARS-CoV-2}}
{{Infobox pandemic
| name = COVID-19 pandemic
}}
The '''COVID-19 pandemic''' was a worldwide outbreak of disease that began in [[China]] in late 2019. The [[World Health Organization]] ended its emergency in [[May]] 2023.

[[Category:21st-century epidemics]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Olympic Games</title><ns>0</ns><id>288</id>
    <revision><id>1288</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1288</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|International multi-sport event}}
The '''Olympic Games''' are an international sporting event, first held in modern times in [[Greece]] in 1896. Hosts have included [[London]], [[Paris]], [[Tokyo]] and [[Atlanta]].

[[Category:Multi-sport events]]
[[Category:Recurring sporting events established in 1896]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>FIFA World Cup</title><ns>0</ns><id>289</id>
    <revision><id>1289</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1289</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|International football tournament}}
{{Infobox football tournament
| name = FIFA World Cup
}}
The '''FIFA World Cup''' is a football tournament that [[FIFA]] holds every four years. [[Brazil]], [[Germany]], [[Italy]] and [[Argentina]] have each won it several times.

[[Category:Recurring sporting events established in 1930]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Nobel Prize</title><ns>0</ns><id>290</id>
    <revision><id>1290</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1290</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Prizes established by Alfred Nobel}}
{{Infobox award
| name = Nobel Prize
}}
The '''Nobel Prize''' is an award given each year in [[Sweden]] and [[Norway]]. Its winners include [[Marie Curie]], [[Albert Einstein]] and [[Nelson Mandela]].

[[Category:Awards established in 1895]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Hamlet</title><ns>0</ns><id>291</id>
    <revision><id>1291</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1291</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Tragedy by William Shakespeare}}
{{Infobox play
| name = Hamlet
}}
'''Hamlet''' is a play by [[William Shakespeare]], written about 1600. In it a Danish prince avenges his father.

[[Category:Plays by William Shakespeare]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Charlie's Angels</title><ns>0</ns><id>292</id>
    <revision><id>1292</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1292</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|American television series (1976–1981)}}
{{Infobox television
| name = Charlie's Angels
}}
'''Charlie's Angels''' is an [[United States|American]] television series about three women detectives in [[Los Angeles]]. Its first season made [[Farrah Fawcett]] a star.

[[Category:1976 American television series debuts]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>IPhone</title><ns>0</ns><id>293</id>
    <revision><id>1293</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1293</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Line of smartphones by Apple}}
{{lowercase title}}
{{Infobox mobile phone
| name = IPhone
}}
The '''iPhone''' is a line of smartphones made by [[Apple Inc.|Apple]]. [[Steve Jobs]] showed the first iPhone in 2007.

[[Category:Smartphones]]
[[Category:Products introduced in 2007]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Microsoft Windows</title><ns>0</ns><id>294</id>
    <revision><id>1294</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1294</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Computer operating system}}
{{Infobox OS
| name = Microsoft Windows
}}
'''Microsoft Windows''' is an operating system made by [[Microsoft]]. It was first released in 1985.

[[Category:Operating system families]]
[[Category:1985 software]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Toyota Prius</title><ns>0</ns><id>295</id>
    <revision><id>1295</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1295</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Hybrid car}}
{{Infobox automobile
| name = Toyota Prius
}}
The '''Toyota Prius''' is a hybrid car made by [[Toyota]]. It went on sale in [[Japan]] in 1997.

[[Category:Cars introduced in 1997]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Facebook</title><ns>0</ns><id>296</id>
    <revision><id>1296</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1296</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Social networking service}}
{{Infobox website
| name = Facebook
}}
'''Facebook''' is a social networking service owned by [[Meta Platforms|Meta]]. [[Mark Zuckerberg]] launched it in 2004.

[[Category:Social networking websites]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Twitter</title><ns>0</ns><id>297</id>
    <revision><id>1297</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1297</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Social networking service}}
{{Infobox website
| name = Twitter
}}
'''Twitter''' is a social networking service launched in 2006. [[Elon Musk]] bought it in 2022 and renamed it X.

[[Category:Social networking websites]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>YouTube</title><ns>0</ns><id>298</id>
    <revision><id>1298</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1298</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Video-sharing platform}}
{{Infobox website
| name = YouTube
}}
'''YouTube''' is a website for sharing videos, launched in 2005. [[Google]] bought it the next year.

[[Category:Video hosting websites]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Solar System</title><ns>0</ns><id>299</id>
    <revision><id>1299</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1299</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|The Sun and the objects that orbit it}}
The '''Solar System''' is the [[Sun]] and everything that orbits it. Its rocky [[planet]]s are [[Mercury (planet)|Mercury]], [[Venus]], [[Earth]] and [[Mars]].

[[Category:Planetary systems]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Planet</title><ns>0</ns><id>300</id>
    <revision><id>1300</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1300</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Large body that orbits a star}}
A '''planet''' is a large, round body that orbits a star. The smallest planet of the [[Solar System]] is [[Mercury (planet)|Mercury]], and the largest planet is Jupiter.

[[Category:Planetary science]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Gold</title><ns>0</ns><id>301</id>
    <revision><id>1301</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1301</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Chemical element with atomic number 79}}
{{Infobox element
| name = Gold
}}
'''Gold''' is a chemical element with the symbol Au. Central [[bank]]s keep gold as a reserve. The metal [[Mercury (element)|mercury]] dissolves gold.

[[Category:Chemical elements]]
[[Category:Transition metals]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Submarine</title><ns>0</ns><id>302</id>
    <revision><id>1302</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1302</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Vessel that travels under water}}
A '''submarine''' is a vessel that can travel under water. A nuclear submarine may stay down for months.

[[Category:Ship types]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Newspaper</title><ns>0</ns><id>303</id>
    <revision><id>1303</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1303</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Regular publication of news}}
A '''newspaper''' is a regular publication of news. A daily newspaper, such as [[The Guardian]] or [[The Wall Street Journal]], has its own reporters and also draws on agencies like [[Reuters]].

[[Category:Journalism]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Election</title><ns>0</ns><id>304</id>
    <revision><id>1304</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1304</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Choice of office-holders by vote}}
An '''election''' is a vote that fills a public office. A general election decides who forms the [[government]].

[[Category:Voting]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Inflation</title><ns>0</ns><id>305</id>
    <revision><id>1305</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1305</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|General rise in prices}}
In economics, '''inflation''' is a general rise in prices. The [[Federal Reserve]] and the [[European Central Bank]] aim for inflation of two percent a year.

[[Category:Macroeconomics]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Shrub</title><ns>0</ns><id>306</id>
    <revision><id>1306</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1306</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">{{Short description|Woody plant smaller than a tree}}
A '''shrub''', or bush, is a woody plant smaller than a tree. A shrub usually has several stems.

[[Category:Plant morphology]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>George Walker Bush</title><ns>0</ns><id>307</id><redirect title="George W. Bush" />
    <revision><id>1307</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1307</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[George W. Bush]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>G. W. Bush</title><ns>0</ns><id>308</id><redirect title="George W. Bush" />
    <revision><id>1308</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1308</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[George W. Bush]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>George W Bush</title><ns>0</ns><id>309</id><redirect title="George W. Bush" />
    <revision><id>1309</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1309</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[George W. Bush]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Dubya</title><ns>0</ns><id>310</id><redirect title="George W. Bush" />
    <revision><id>1310</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1310</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[George W. Bush]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>George Herbert Walker Bush</title><ns>0</ns><id>311</id><redirect title="George H. W. Bush" />
    <revision><id>1311</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1311</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[George H. W. Bush]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>George H.W. Bush</title><ns>0</ns><id>312</id><redirect title="George H. W. Bush" />
    <revision><id>1312</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1312</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[George H. W. Bush]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>George Bush Sr.</title><ns>0</ns><id>313</id><redirect title="George H. W. Bush" />
    <revision><id>1313</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1313</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[George H. W. Bush]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>James Danforth Quayle</title><ns>0</ns><id>314</id><redirect title="Dan Quayle" />
    <revision><id>1314</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1314</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Dan Quayle]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>William Jefferson Clinton</title><ns>0</ns><id>315</id><redirect title="Bill Clinton" />
    <revision><id>1315</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1315</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Bill Clinton]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>President Clinton</title><ns>0</ns><id>316</id><redirect title="Bill Clinton" />
    <revision><id>1316</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1316</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Bill Clinton]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Hillary Rodham Clinton</title><ns>0</ns><id>317</id><redirect title="Hillary Clinton" />
    <revision><id>1317</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1317</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Hillary Clinton]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Obama</title><ns>0</ns><id>318</id><redirect title="Barack Obama" />
    <revision><id>1318</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1318</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Barack Obama]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>President Obama</title><ns>0</ns><id>319</id><redirect title="Barack Obama" />
    <revision><id>1319</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1319</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Barack Obama]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Barack Hussein Obama</title><ns>0</ns><id>320</id><redirect title="Barack Obama" />
    <revision><id>1320</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1320</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Barack Obama]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Donald J. Trump</title><ns>0</ns><id>321</id><redirect title="Donald Trump" />
    <revision><id>1321</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1321</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Donald Trump]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>President Trump</title><ns>0</ns><id>322</id><redirect title="Donald Trump" />
    <revision><id>1322</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1322</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Donald Trump]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Biden</title><ns>0</ns><id>323</id><redirect title="Joe Biden" />
    <revision><id>1323</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1323</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Joe Biden]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Joseph Biden</title><ns>0</ns><id>324</id><redirect title="Joe Biden" />
    <revision><id>1324</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1324</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Joe Biden]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>President Biden</title><ns>0</ns><id>325</id><redirect title="Joe Biden" />
    <revision><id>1325</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1325</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Joe Biden]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Reagan</title><ns>0</ns><id>326</id><redirect title="Ronald Reagan" />
    <revision><id>1326</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1326</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Ronald Reagan]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Merkel</title><ns>0</ns><id>327</id><redirect title="Angela Merkel" />
    <revision><id>1327</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1327</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Angela Merkel]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Macron</title><ns>0</ns><id>328</id><redirect title="Emmanuel Macron" />
    <revision><id>1328</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1328</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Emmanuel Macron]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Putin</title><ns>0</ns><id>329</id><redirect title="Vladimir Putin" />
    <revision><id>1329</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1329</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Vladimir Putin]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>President Putin</title><ns>0</ns><id>330</id><redirect title="Vladimir Putin" />
    <revision><id>1330</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1330</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Vladimir Putin]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Reginald Dwight</title><ns>0</ns><id>331</id><redirect title="Elton John" />
    <revision><id>1331</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1331</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Elton John]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Farrokh Bulsara</title><ns>0</ns><id>332</id><redirect title="Freddie Mercury" />
    <revision><id>1332</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1332</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Freddie Mercury]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Farrah Fawcett-Majors</title><ns>0</ns><id>333</id><redirect title="Farrah Fawcett" />
    <revision><id>1333</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1333</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Farrah Fawcett]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Solzhenitsyn</title><ns>0</ns><id>334</id><redirect title="Aleksandr Solzhenitsyn" />
    <revision><id>1334</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1334</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Aleksandr Solzhenitsyn]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Alexander Solzhenitsyn</title><ns>0</ns><id>335</id><redirect title="Aleksandr Solzhenitsyn" />
    <revision><id>1335</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1335</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Aleksandr Solzhenitsyn]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Standard and Poor</title><ns>0</ns><id>336</id><redirect title="Standard &amp; Poor's" />
    <revision><id>1336</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1336</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Standard &amp; Poor's]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Standard and Poor's</title><ns>0</ns><id>337</id><redirect title="Standard &amp; Poor's" />
    <revision><id>1337</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1337</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Standard &amp; Poor's]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>S&amp;P</title><ns>0</ns><id>338</id><redirect title="Standard &amp; Poor's" />
    <revision><id>1338</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1338</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Standard &amp; Poor's]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Standard &amp; Poor</title><ns>0</ns><id>339</id><redirect title="Standard &amp; Poor's" />
    <revision><id>1339</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1339</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Standard &amp; Poor's]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Toyota Motor Corporation</title><ns>0</ns><id>340</id><redirect title="Toyota" />
    <revision><id>1340</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1340</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Toyota]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Toyota Motor</title><ns>0</ns><id>341</id><redirect title="Toyota" />
    <revision><id>1341</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1341</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Toyota]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Ford</title><ns>0</ns><id>342</id><redirect title="Ford Motor Company" />
    <revision><id>1342</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1342</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Ford Motor Company]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Ford Motor</title><ns>0</ns><id>343</id><redirect title="Ford Motor Company" />
    <revision><id>1343</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1343</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Ford Motor Company]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>GM</title><ns>0</ns><id>344</id><redirect title="General Motors" />
    <revision><id>1344</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1344</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[General Motors]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Intel Corporation</title><ns>0</ns><id>345</id><redirect title="Intel" />
    <revision><id>1345</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1345</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Intel]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Intel Corp.</title><ns>0</ns><id>346</id><redirect title="Intel" />
    <revision><id>1346</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1346</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Intel]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Advanced Micro Devices</title><ns>0</ns><id>347</id><redirect title="AMD" />
    <revision><id>1347</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1347</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[AMD]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Ebay</title><ns>0</ns><id>348</id><redirect title="EBay" />
    <revision><id>1348</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1348</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[EBay]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>EBay Inc.</title><ns>0</ns><id>349</id><redirect title="EBay" />
    <revision><id>1349</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1349</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[EBay]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Reuters News Agency</title><ns>0</ns><id>350</id><redirect title="Reuters" />
    <revision><id>1350</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1350</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Reuters]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>NYSE</title><ns>0</ns><id>351</id><redirect title="New York Stock Exchange" />
    <revision><id>1351</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1351</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[New York Stock Exchange]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>GOP</title><ns>0</ns><id>352</id><redirect title="Republican Party (United States)" />
    <revision><id>1352</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1352</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Republican Party (United States)]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Grand Old Party</title><ns>0</ns><id>353</id><redirect title="Republican Party (United States)" />
    <revision><id>1353</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1353</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Republican Party (United States)]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Republican Party</title><ns>0</ns><id>354</id><redirect title="Republican Party (United States)" />
    <revision><id>1354</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1354</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Republican Party (United States)]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Republicans</title><ns>0</ns><id>355</id><redirect title="Republican Party (United States)" />
    <revision><id>1355</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1355</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Republican Party (United States)]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>G.O.P.</title><ns>0</ns><id>356</id><redirect title="Republican Party (United States)" />
    <revision><id>1356</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1356</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Republican Party (United States)]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Democratic Party</title><ns>0</ns><id>357</id><redirect title="Democratic Party (United States)" />
    <revision><id>1357</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1357</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Democratic Party (United States)]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Democrats</title><ns>0</ns><id>358</id><redirect title="Democratic Party (United States)" />
    <revision><id>1358</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1358</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Democratic Party (United States)]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>North Atlantic Treaty Organization</title><ns>0</ns><id>359</id><redirect title="NATO" />
    <revision><id>1359</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1359</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[NATO]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>North Atlantic Alliance</title><ns>0</ns><id>360</id><redirect title="NATO" />
    <revision><id>1360</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1360</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[NATO]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>National Association for the Advancement of Colored People</title><ns>0</ns><id>361</id><redirect title="NAACP" />
    <revision><id>1361</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1361</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[NAACP]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Legal Defense and Educational Fund</title><ns>0</ns><id>362</id><redirect title="NAACP Legal Defense and Educational Fund" />
    <revision><id>1362</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1362</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[NAACP Legal Defense and Educational Fund]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>NAACP Legal Defense Fund</title><ns>0</ns><id>363</id><redirect title="NAACP Legal Defense and Educational Fund" />
    <revision><id>1363</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1363</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[NAACP Legal Defense and Educational Fund]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>WHO</title><ns>0</ns><id>364</id><redirect title="World Health Organization" />
    <revision><id>1364</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1364</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[World Health Organization]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>World Health Organisation</title><ns>0</ns><id>365</id><redirect title="World Health Organization" />
    <revision><id>1365</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1365</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[World Health Organization]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>IMF</title><ns>0</ns><id>366</id><redirect title="International Monetary Fund" />
    <revision><id>1366</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1366</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[International Monetary Fund]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Bush (band)</title><ns>0</ns><id>367</id><redirect title="Bush (British band)" />
    <revision><id>1367</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1367</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Bush (British band)]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>USA</title><ns>0</ns><id>368</id><redirect title="United States" />
    <revision><id>1368</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1368</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>U.S.</title><ns>0</ns><id>369</id><redirect title="United States" />
    <revision><id>1369</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1369</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>US</title><ns>0</ns><id>370</id><redirect title="United States" />
    <revision><id>1370</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1370</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>United States of America</title><ns>0</ns><id>371</id><redirect title="United States" />
    <revision><id>1371</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1371</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>America</title><ns>0</ns><id>372</id><redirect title="United States" />
    <revision><id>1372</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1372</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>U.S.A.</title><ns>0</ns><id>373</id><redirect title="United States" />
    <revision><id>1373</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1373</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>French Republic</title><ns>0</ns><id>374</id><redirect title="France" />
    <revision><id>1374</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1374</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[France]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Federal Republic of Germany</title><ns>0</ns><id>375</id><redirect title="Germany" />
    <revision><id>1375</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1375</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Germany]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Russian Federation</title><ns>0</ns><id>376</id><redirect title="Russia" />
    <revision><id>1376</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1376</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Russia]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>UK</title><ns>0</ns><id>377</id><redirect title="United Kingdom" />
    <revision><id>1377</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1377</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United Kingdom]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>U.K.</title><ns>0</ns><id>378</id><redirect title="United Kingdom" />
    <revision><id>1378</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1378</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United Kingdom]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Britain</title><ns>0</ns><id>379</id><redirect title="United Kingdom" />
    <revision><id>1379</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1379</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United Kingdom]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Republic of Georgia</title><ns>0</ns><id>380</id><redirect title="Georgia (country)" />
    <revision><id>1380</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1380</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Georgia (country)]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Hashemite Kingdom of Jordan</title><ns>0</ns><id>381</id><redirect title="Jordan" />
    <revision><id>1381</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1381</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Jordan]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>State of Georgia</title><ns>0</ns><id>382</id><redirect title="Georgia (U.S. state)" />
    <revision><id>1382</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1382</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Georgia (U.S. state)]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Washington State</title><ns>0</ns><id>383</id><redirect title="Washington (state)" />
    <revision><id>1383</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1383</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Washington (state)]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Tiflis</title><ns>0</ns><id>384</id><redirect title="Tbilisi" />
    <revision><id>1384</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1384</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Tbilisi]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Atlanta, Georgia</title><ns>0</ns><id>385</id><redirect title="Atlanta" />
    <revision><id>1385</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1385</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Atlanta]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Paris, France</title><ns>0</ns><id>386</id><redirect title="Paris" />
    <revision><id>1386</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1386</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Paris]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Washington DC</title><ns>0</ns><id>387</id><redirect title="Washington, D.C." />
    <revision><id>1387</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1387</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Washington, D.C.]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Washington D.C.</title><ns>0</ns><id>388</id><redirect title="Washington, D.C." />
    <revision><id>1388</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1388</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Washington, D.C.]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>District of Columbia</title><ns>0</ns><id>389</id><redirect title="Washington, D.C." />
    <revision><id>1389</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1389</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Washington, D.C.]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>NYC</title><ns>0</ns><id>390</id><redirect title="New York City" />
    <revision><id>1390</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1390</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[New York City]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>New York</title><ns>0</ns><id>391</id><redirect title="New York City" />
    <revision><id>1391</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1391</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[New York City]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Houston, Texas</title><ns>0</ns><id>392</id><redirect title="Houston" />
    <revision><id>1392</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1392</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Houston]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Sao Paulo</title><ns>0</ns><id>393</id><redirect title="São Paulo" />
    <revision><id>1393</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1393</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[São Paulo]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>London, England</title><ns>0</ns><id>394</id><redirect title="London" />
    <revision><id>1394</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1394</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[London]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Kursk submarine</title><ns>0</ns><id>395</id><redirect title="Russian submarine Kursk (K-141)" />
    <revision><id>1395</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1395</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Russian submarine Kursk (K-141)]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>K-141 Kursk</title><ns>0</ns><id>396</id><redirect title="Russian submarine Kursk (K-141)" />
    <revision><id>1396</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1396</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Russian submarine Kursk (K-141)]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Planet Mercury</title><ns>0</ns><id>397</id><redirect title="Mercury (planet)" />
    <revision><id>1397</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1397</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Mercury (planet)]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Quicksilver</title><ns>0</ns><id>398</id><redirect title="Mercury (element)" />
    <revision><id>1398</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1398</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Mercury (element)]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Mr Bean</title><ns>0</ns><id>399</id><redirect title="Mr. Bean" />
    <revision><id>1399</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1399</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Mr. Bean]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Gulag archipelago</title><ns>0</ns><id>400</id><redirect title="The Gulag Archipelago" />
    <revision><id>1400</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1400</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[The Gulag Archipelago]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Gulag Archipelago</title><ns>0</ns><id>401</id><redirect title="The Gulag Archipelago" />
    <revision><id>1401</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1401</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[The Gulag Archipelago]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>U.S. President</title><ns>0</ns><id>402</id><redirect title="President of the United States" />
    <revision><id>1402</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1402</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[President of the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>POTUS</title><ns>0</ns><id>403</id><redirect title="President of the United States" />
    <revision><id>1403</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1403</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[President of the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>9/11</title><ns>0</ns><id>404</id><redirect title="September 11 attacks" />
    <revision><id>1404</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1404</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[September 11 attacks]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Apples</title><ns>0</ns><id>405</id><redirect title="Apple" />
    <revision><id>1405</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1405</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Apple]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>North Atlantic Treaty Organisation</title><ns>0</ns><id>406</id><redirect title="North Atlantic Treaty Organization" />
    <revision><id>1406</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1406</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[North Atlantic Treaty Organization]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Redirect loop</title><ns>0</ns><id>407</id><redirect title="Circular redirect" />
    <revision><id>1407</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1407</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Circular redirect]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Circular redirect</title><ns>0</ns><id>408</id><redirect title="Redirect loop" />
    <revision><id>1408</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1408</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Redirect loop]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>George</title><ns>0</ns><id>409</id><redirect title="George (given name)" />
    <revision><id>1409</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1409</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[George (given name)]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>John</title><ns>0</ns><id>410</id><redirect title="John (given name)" />
    <revision><id>1410</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1410</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[John (given name)]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Michael</title><ns>0</ns><id>411</id><redirect title="Michael (given name)" />
    <revision><id>1411</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1411</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Michael (given name)]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Barak Obama</title><ns>0</ns><id>412</id><redirect title="Barack Obama" />
    <revision><id>1412</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1412</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Barack Obama]]

{{R from misspelling}}</text><sha1 />
    </revision>
  </page>
  <page>
    <title>John Deacon</title><ns>0</ns><id>413</id><redirect title="Queen (band)" />
    <revision><id>1413</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1413</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Queen (band)]]

{{R from member}}</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Rocket Man (song)</title><ns>0</ns><id>414</id><redirect title="Elton John" />
    <revision><id>1414</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1414</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Elton John]]

{{R from song}}</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Economy of Jordan</title><ns>0</ns><id>415</id><redirect title="Jordan" />
    <revision><id>1415</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1415</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Jordan#Economy]]

{{R to section}}</text><sha1 />
    </revision>
  </page>
  <page>
    <title>JFK</title><ns>0</ns><id>416</id><redirect title="John F. Kennedy" />
    <revision><id>1416</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1416</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[John F. Kennedy]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>John Kennedy</title><ns>0</ns><id>417</id><redirect title="John F. Kennedy" />
    <revision><id>1417</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1417</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[John F. Kennedy]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Gorbachev</title><ns>0</ns><id>418</id><redirect title="Mikhail Gorbachev" />
    <revision><id>1418</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1418</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Mikhail Gorbachev]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Yeltsin</title><ns>0</ns><id>419</id><redirect title="Boris Yeltsin" />
    <revision><id>1419</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1419</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Boris Yeltsin]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Scholz</title><ns>0</ns><id>420</id><redirect title="Olaf Scholz" />
    <revision><id>1420</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1420</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Olaf Scholz]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Zelensky</title><ns>0</ns><id>421</id><redirect title="Volodymyr Zelenskyy" />
    <revision><id>1421</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1421</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Volodymyr Zelenskyy]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Zelenskyy</title><ns>0</ns><id>422</id><redirect title="Volodymyr Zelenskyy" />
    <revision><id>1422</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1422</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Volodymyr Zelenskyy]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Volodymyr Zelensky</title><ns>0</ns><id>423</id><redirect title="Volodymyr Zelenskyy" />
    <revision><id>1423</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1423</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Volodymyr Zelenskyy]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Modi</title><ns>0</ns><id>424</id><redirect title="Narendra Modi" />
    <revision><id>1424</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1424</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Narendra Modi]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Netanyahu</title><ns>0</ns><id>425</id><redirect title="Benjamin Netanyahu" />
    <revision><id>1425</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1425</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Benjamin Netanyahu]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Erdoğan</title><ns>0</ns><id>426</id><redirect title="Recep Tayyip Erdoğan" />
    <revision><id>1426</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1426</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Recep Tayyip Erdoğan]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Erdogan</title><ns>0</ns><id>427</id><redirect title="Recep Tayyip Erdoğan" />
    <revision><id>1427</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1427</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Recep Tayyip Erdoğan]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Recep Tayyip Erdogan</title><ns>0</ns><id>428</id><redirect title="Recep Tayyip Erdoğan" />
    <revision><id>1428</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1428</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Recep Tayyip Erdoğan]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Starmer</title><ns>0</ns><id>429</id><redirect title="Keir Starmer" />
    <revision><id>1429</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1429</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Keir Starmer]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Thatcher</title><ns>0</ns><id>430</id><redirect title="Margaret Thatcher" />
    <revision><id>1430</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1430</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Margaret Thatcher]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Churchill</title><ns>0</ns><id>431</id><redirect title="Winston Churchill" />
    <revision><id>1431</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1431</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Winston Churchill]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Mandela</title><ns>0</ns><id>432</id><redirect title="Nelson Mandela" />
    <revision><id>1432</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1432</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Nelson Mandela]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Saddam</title><ns>0</ns><id>433</id><redirect title="Saddam Hussein" />
    <revision><id>1433</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1433</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Saddam Hussein]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Lagarde</title><ns>0</ns><id>434</id><redirect title="Christine Lagarde" />
    <revision><id>1434</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1434</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Christine Lagarde]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Antonio Guterres</title><ns>0</ns><id>435</id><redirect title="António Guterres" />
    <revision><id>1435</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1435</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[António Guterres]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Guterres</title><ns>0</ns><id>436</id><redirect title="António Guterres" />
    <revision><id>1436</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1436</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[António Guterres]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Von der Leyen</title><ns>0</ns><id>437</id><redirect title="Ursula von der Leyen" />
    <revision><id>1437</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1437</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Ursula von der Leyen]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Queen Elizabeth II</title><ns>0</ns><id>438</id><redirect title="Elizabeth II" />
    <revision><id>1438</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1438</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Elizabeth II]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Martin Luther King</title><ns>0</ns><id>439</id><redirect title="Martin Luther King Jr." />
    <revision><id>1439</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1439</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Martin Luther King Jr.]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Bezos</title><ns>0</ns><id>440</id><redirect title="Jeff Bezos" />
    <revision><id>1440</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1440</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Jeff Bezos]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Zuckerberg</title><ns>0</ns><id>441</id><redirect title="Mark Zuckerberg" />
    <revision><id>1441</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1441</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Mark Zuckerberg]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Einstein</title><ns>0</ns><id>442</id><redirect title="Albert Einstein" />
    <revision><id>1442</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1442</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Albert Einstein]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Shakespeare</title><ns>0</ns><id>443</id><redirect title="William Shakespeare" />
    <revision><id>1443</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1443</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[William Shakespeare]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Beyonce</title><ns>0</ns><id>444</id><redirect title="Beyoncé" />
    <revision><id>1444</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1444</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Beyoncé]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Messi</title><ns>0</ns><id>445</id><redirect title="Lionel Messi" />
    <revision><id>1445</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1445</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Lionel Messi]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>People's Republic of China</title><ns>0</ns><id>446</id><redirect title="China" />
    <revision><id>1446</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1446</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[China]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>PRC</title><ns>0</ns><id>447</id><redirect title="China" />
    <revision><id>1447</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1447</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[China]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Türkiye</title><ns>0</ns><id>448</id><redirect title="Turkey" />
    <revision><id>1448</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1448</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Turkey]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Republic of Korea</title><ns>0</ns><id>449</id><redirect title="South Korea" />
    <revision><id>1449</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1449</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[South Korea]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>DPRK</title><ns>0</ns><id>450</id><redirect title="North Korea" />
    <revision><id>1450</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1450</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[North Korea]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>USSR</title><ns>0</ns><id>451</id><redirect title="Soviet Union" />
    <revision><id>1451</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1451</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Soviet Union]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Gaza</title><ns>0</ns><id>452</id><redirect title="Gaza Strip" />
    <revision><id>1452</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1452</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Gaza Strip]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>L.A.</title><ns>0</ns><id>453</id><redirect title="Los Angeles" />
    <revision><id>1453</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1453</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Los Angeles]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Kiev</title><ns>0</ns><id>454</id><redirect title="Kyiv" />
    <revision><id>1454</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1454</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Kyiv]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Peking</title><ns>0</ns><id>455</id><redirect title="Beijing" />
    <revision><id>1455</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1455</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Beijing]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Pentagon</title><ns>0</ns><id>456</id><redirect title="The Pentagon" />
    <revision><id>1456</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1456</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[The Pentagon]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Kremlin</title><ns>0</ns><id>457</id><redirect title="Moscow Kremlin" />
    <revision><id>1457</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1457</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Moscow Kremlin]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Apple Computer</title><ns>0</ns><id>458</id><redirect title="Apple Inc." />
    <revision><id>1458</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1458</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Apple Inc.]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Microsoft Corporation</title><ns>0</ns><id>459</id><redirect title="Microsoft" />
    <revision><id>1459</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1459</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Microsoft]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Amazon.com</title><ns>0</ns><id>460</id><redirect title="Amazon (company)" />
    <revision><id>1460</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1460</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Amazon (company)]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Tesla Motors</title><ns>0</ns><id>461</id><redirect title="Tesla, Inc." />
    <revision><id>1461</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1461</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Tesla, Inc.]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>NVIDIA</title><ns>0</ns><id>462</id><redirect title="Nvidia" />
    <revision><id>1462</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1462</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Nvidia]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>International Business Machines</title><ns>0</ns><id>463</id><redirect title="IBM" />
    <revision><id>1463</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1463</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[IBM]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>VW</title><ns>0</ns><id>464</id><redirect title="Volkswagen" />
    <revision><id>1464</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1464</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Volkswagen]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Wal-Mart</title><ns>0</ns><id>465</id><redirect title="Walmart" />
    <revision><id>1465</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1465</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Walmart]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Coca-Cola Company</title><ns>0</ns><id>466</id><redirect title="The Coca-Cola Company" />
    <revision><id>1466</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1466</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[The Coca-Cola Company]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Disney</title><ns>0</ns><id>467</id><redirect title="The Walt Disney Company" />
    <revision><id>1467</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1467</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[The Walt Disney Company]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Netflix</title><ns>0</ns><id>468</id><redirect title="Netflix, Inc." />
    <revision><id>1468</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1468</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Netflix, Inc.]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Nike</title><ns>0</ns><id>469</id><redirect title="Nike, Inc." />
    <revision><id>1469</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1469</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Nike, Inc.]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>NASDAQ</title><ns>0</ns><id>470</id><redirect title="Nasdaq" />
    <revision><id>1470</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1470</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Nasdaq]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>AP</title><ns>0</ns><id>471</id><redirect title="Associated Press" />
    <revision><id>1471</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1471</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Associated Press]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>The Associated Press</title><ns>0</ns><id>472</id><redirect title="Associated Press" />
    <revision><id>1472</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1472</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Associated Press]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>AFP</title><ns>0</ns><id>473</id><redirect title="Agence France-Presse" />
    <revision><id>1473</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1473</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Agence France-Presse]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>British Broadcasting Corporation</title><ns>0</ns><id>474</id><redirect title="BBC" />
    <revision><id>1474</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1474</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[BBC]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Cable News Network</title><ns>0</ns><id>475</id><redirect title="CNN" />
    <revision><id>1475</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1475</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[CNN]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>New York Times</title><ns>0</ns><id>476</id><redirect title="The New York Times" />
    <revision><id>1476</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1476</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[The New York Times]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>NYT</title><ns>0</ns><id>477</id><redirect title="The New York Times" />
    <revision><id>1477</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1477</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[The New York Times]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Washington Post</title><ns>0</ns><id>478</id><redirect title="The Washington Post" />
    <revision><id>1478</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1478</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[The Washington Post]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Wall Street Journal</title><ns>0</ns><id>479</id><redirect title="The Wall Street Journal" />
    <revision><id>1479</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1479</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[The Wall Street Journal]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>WSJ</title><ns>0</ns><id>480</id><redirect title="The Wall Street Journal" />
    <revision><id>1480</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1480</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[The Wall Street Journal]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>UN</title><ns>0</ns><id>481</id><redirect title="United Nations" />
    <revision><id>1481</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1481</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>U.N.</title><ns>0</ns><id>482</id><redirect title="United Nations" />
    <revision><id>1482</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1482</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United Nations]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>UN Security Council</title><ns>0</ns><id>483</id><redirect title="United Nations Security Council" />
    <revision><id>1483</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1483</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United Nations Security Council]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Security Council</title><ns>0</ns><id>484</id><redirect title="United Nations Security Council" />
    <revision><id>1484</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1484</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United Nations Security Council]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>EU</title><ns>0</ns><id>485</id><redirect title="European Union" />
    <revision><id>1485</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1485</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[European Union]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>E.U.</title><ns>0</ns><id>486</id><redirect title="European Union" />
    <revision><id>1486</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1486</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[European Union]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>ECB</title><ns>0</ns><id>487</id><redirect title="European Central Bank" />
    <revision><id>1487</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1487</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[European Central Bank]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>The Fed</title><ns>0</ns><id>488</id><redirect title="Federal Reserve" />
    <revision><id>1488</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1488</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Federal Reserve]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Fed</title><ns>0</ns><id>489</id><redirect title="Federal Reserve" />
    <revision><id>1489</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1489</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Federal Reserve]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Federal Reserve System</title><ns>0</ns><id>490</id><redirect title="Federal Reserve" />
    <revision><id>1490</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1490</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Federal Reserve]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>WTO</title><ns>0</ns><id>491</id><redirect title="World Trade Organization" />
    <revision><id>1491</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1491</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[World Trade Organization]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Opec</title><ns>0</ns><id>492</id><redirect title="OPEC" />
    <revision><id>1492</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1492</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[OPEC]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Organization of the Petroleum Exporting Countries</title><ns>0</ns><id>493</id><redirect title="OPEC" />
    <revision><id>1493</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1493</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[OPEC]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>ICRC</title><ns>0</ns><id>494</id><redirect title="International Committee of the Red Cross" />
    <revision><id>1494</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1494</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[International Committee of the Red Cross]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Congress</title><ns>0</ns><id>495</id><redirect title="United States Congress" />
    <revision><id>1495</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1495</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United States Congress]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>U.S. Congress</title><ns>0</ns><id>496</id><redirect title="United States Congress" />
    <revision><id>1496</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1496</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United States Congress]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>U.S. Senate</title><ns>0</ns><id>497</id><redirect title="United States Senate" />
    <revision><id>1497</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1497</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United States Senate]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>U.S. Supreme Court</title><ns>0</ns><id>498</id><redirect title="Supreme Court of the United States" />
    <revision><id>1498</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1498</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Supreme Court of the United States]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>CIA</title><ns>0</ns><id>499</id><redirect title="Central Intelligence Agency" />
    <revision><id>1499</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1499</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Central Intelligence Agency]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>FBI</title><ns>0</ns><id>500</id><redirect title="Federal Bureau of Investigation" />
    <revision><id>1500</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1500</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Federal Bureau of Investigation]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>National Aeronautics and Space Administration</title><ns>0</ns><id>501</id><redirect title="NASA" />
    <revision><id>1501</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1501</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[NASA]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Harvard</title><ns>0</ns><id>502</id><redirect title="Harvard University" />
    <revision><id>1502</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1502</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Harvard University]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Tories</title><ns>0</ns><id>503</id><redirect title="Conservative Party (UK)" />
    <revision><id>1503</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1503</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Conservative Party (UK)]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>CDU</title><ns>0</ns><id>504</id><redirect title="Christian Democratic Union of Germany" />
    <revision><id>1504</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1504</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Christian Democratic Union of Germany]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>CCP</title><ns>0</ns><id>505</id><redirect title="Chinese Communist Party" />
    <revision><id>1505</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1505</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Chinese Communist Party]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Communist Party of China</title><ns>0</ns><id>506</id><redirect title="Chinese Communist Party" />
    <revision><id>1506</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1506</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Chinese Communist Party]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Al Qaeda</title><ns>0</ns><id>507</id><redirect title="Al-Qaeda" />
    <revision><id>1507</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1507</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Al-Qaeda]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Al-Qaida</title><ns>0</ns><id>508</id><redirect title="Al-Qaeda" />
    <revision><id>1508</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1508</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Al-Qaeda]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>NBA</title><ns>0</ns><id>509</id><redirect title="National Basketball Association" />
    <revision><id>1509</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1509</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[National Basketball Association]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Manchester United</title><ns>0</ns><id>510</id><redirect title="Manchester United F.C." />
    <revision><id>1510</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1510</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Manchester United F.C.]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Man Utd</title><ns>0</ns><id>511</id><redirect title="Manchester United F.C." />
    <revision><id>1511</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1511</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Manchester United F.C.]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Real Madrid</title><ns>0</ns><id>512</id><redirect title="Real Madrid CF" />
    <revision><id>1512</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1512</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Real Madrid CF]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Barça</title><ns>0</ns><id>513</id><redirect title="FC Barcelona" />
    <revision><id>1513</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1513</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[FC Barcelona]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Beatles</title><ns>0</ns><id>514</id><redirect title="The Beatles" />
    <revision><id>1514</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1514</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[The Beatles]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Second World War</title><ns>0</ns><id>515</id><redirect title="World War II" />
    <revision><id>1515</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1515</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[World War II]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>WWII</title><ns>0</ns><id>516</id><redirect title="World War II" />
    <revision><id>1516</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1516</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[World War II]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Coronavirus pandemic</title><ns>0</ns><id>517</id><redirect title="COVID-19 pandemic" />
    <revision><id>1517</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1517</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[COVID-19 pandemic]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Olympics</title><ns>0</ns><id>518</id><redirect title="Olympic Games" />
    <revision><id>1518</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1518</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Olympic Games]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>World Cup</title><ns>0</ns><id>519</id><redirect title="FIFA World Cup" />
    <revision><id>1519</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1519</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[FIFA World Cup]]</text><sha1 />
    </revision>
  </page>
  <page>
    <title>Prius</title><ns>0</ns><id>520</id><redirect title="Toyota Prius" />
    <revision><id>1520</id><timestamp>2027-01-01T00:00:00Z</timestamp><contributor deleted="deleted" />
      <origin>1520</origin><model>wikitext</model><format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Toyota Prius]]</text><sha1 />
    </revision>
  </page>
</mediawiki>
