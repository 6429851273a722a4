Señora Ministra, el Parlamento la respalda a usted en las negociaciones sobre el clima.
Señoras y señores del Consejo, llevan ustedes dieciocho meses de retraso.
Señora Presidenta en ejercicio, ¿qué ha conseguido usted sobre los visados para investigadores?
Aceptamos once de las enmiendas que han presentado ustedes sobre el reciclado de baterías.
Nunca le he acusado a usted de mentir, solo de estar mal informado.
Señores Comisarios, ustedes no pueden seguir pasándose este expediente de una mesa a otra.
Espero que se quede usted al resto del debate, señor Ministro.
Señor Presidente, el alto el fuego duró menos de un día.
Cuando ustedes gobernaban, esa misma autopista se consideraba prioritaria.
Les corresponde a ustedes, como diputados electos, decidir si el precio es demasiado alto.
¿Qué artículo invoca usted, señor?
Con su permiso, les responderé a ustedes en el orden en que se formularon las preguntas.
Señora Comisaria, tengo dos breves preguntas para usted sobre las semillas ecológicas.
Señora Presidenta, yo ya estaba de pie antes de que usted cerrara la lista.
No creerá usted que los fabricantes de automóviles se vigilarán a sí mismos.
¿Por qué ustedes, en la Comisión, descubren siempre la urgencia en diciembre?
Ustedes dieron su confianza a mi Colegio y nos proponemos merecerla.
Usted es jurista y sabe que un considerando no obliga a nadie.
Usted ha interpretado mal la sentencia.
En el asunto de la leche escolar, encontrará usted en mí a un aliado.
Tanto en el Consejo como en la Comisión han subestimado ustedes la indignación de los puertos.
Ustedes representan a quinientos millones de personas, muchas de las cuales nunca han visto el mar del que hablamos.
Ha descrito usted muy bien la enfermedad sin recetar nada.
Usted escribió un libro contra este mismo impuesto.
Una vez más han programado ustedes el debate de derechos humanos para un hemiciclo vacío.
Señor Gobernador, usted subió los tipos de interés en plena recesión.
Señor Primer Ministro, habla usted de apertura mientras se lleva a periodistas ante los tribunales.
Ni uno solo de ustedes ha mencionado a quienes limpian estos despachos.
Querida coordinadora, tú no me pediste ni una sola vez que suavizara el texto.
Señores Ministros, ustedes firmaron este compromiso delante de las cámaras.
La idea fue de usted, señora Comisaria, aunque luego ustedes en la Comisión la enterraron.
Señor Comisario, usted calificó en su día este gasoducto de error histórico.
Sé que algunos de entre ustedes habrían preferido un reglamento.
Me temo que le han dado a usted una versión antigua de la lista de votación.
Un pescador me dijo en el muelle: tú cobras incluso cuando hay temporal.
Si ustedes lo desean, el debate puede celebrarse el jueves por la mañana.
La Comisión les consultará a ustedes antes de modificar cualquier mandato.
Como la mayoría de ustedes, me enteré del acuerdo por la radio.
¿Le he entendido a usted bien que la ayuda ya se ha pagado?
¿Leyó usted el estudio antes de descartarlo?
¿Cuántos de ustedes han intentado reservar un tren que cruce tres fronteras?
Les deseo a ustedes un verano tranquilo y un buen viaje de vuelta.
Señor Presidente, ayer declaró usted admisible una enmienda similar.
Amigos de la Comisión de Cultura, vosotros fuisteis quienes más luchasteis por las bibliotecas.
Queridos amigos, vosotros mantuvisteis vivo el periódico cuando se incautaron sus rotativas.
¿En quién piensa usted para el puesto de enviado especial?
Señora Comisaria, merece usted reconocimiento por plantar cara al sector tabaquero.
La Comisión revisará la lista de aditivos cada tres años.
Me he abstenido porque las cifras cambiaron de un día para otro.
Ustedes, los de la izquierda, parecen creer que los puertos funcionan solos.
Como pueden ver ustedes, los escaños reservados al Consejo están vacíos.
Señor Presidente, ha concedido usted casi cuatro minutos al orador anterior.
Ustedes son la autoridad presupuestaria, y la Comisión lo respeta.
Señor Presidente, le avisé a usted esta mañana de esta cuestión de orden.
He venido aquí para escucharles a ustedes y no para dar lecciones.
Ningún tratado les impide a ustedes celebrar una audiencia sobre el asunto.
Vaya usted adonde vaya en mi región, encontrará tiendas cerradas.
Se tarda una semana solo en poder abrir una cuenta bancaria.
Si votan ustedes a favor, tendrán que explicárselo a los pensionistas.
Volveremos ante ustedes en otoño con un texto legislativo.
Señor Presidente del Consejo Europeo, usted fue elegido para crear consenso, no para esperarlo.
A los bancos se les rescató de la noche a la mañana, pero a los ganaderos les piden ustedes paciencia.
Majestad, es un privilegio recibirle a usted en este hemiciclo.
Les insto a ustedes a rechazar la moción y a dejar que la investigación siga su curso.
Señor Director, dirige usted una agencia con más tareas que mesas.
La Comisión no puede terminar este trabajo sin ustedes.
A diferencia de ustedes, el Consejo debe adoptar sus decisiones por unanimidad.
Señora Ministra, tiene toda nuestra atención.
En su informe distingue usted con acierto entre migrantes y traficantes.
Yo no le he interrumpido a usted, así que déjeme terminar.
Puedo asegurarles a ustedes que no ha salido del almacén ningún pienso contaminado.
Señor Comisario, ¿ha pasado usted alguna vez una noche en un arrastrero?
Tiene usted toda la razón, y el Acta se corregirá en consecuencia.
Quisiera hablarles a ustedes de una viuda de mi circunscripción.
Compañeros ponentes alternativos, vosotros habéis hecho casi agradable un expediente difícil.
Vecinos del otro lado del estrecho, os necesitamos a vosotros como socios para limpiar este mar.
Señora Comisaria, ha mencionado usted un proyecto piloto para temporeros.
Ustedes y sus aliados bloquearon la directiva sobre el permiso de maternidad.
Señor Comisario, sé que usted luchó por un objetivo más alto dentro del Colegio.
Antes de votar, lean ustedes el dictamen del servicio jurídico.
Amigos, habéis venido de muy lejos para que se os escuche.
La última vez que compareció usted ante nuestra comisión, la estimación era la mitad.
Señores miembros del Tribunal, han vuelto ustedes a encontrar errores en los pagos agrícolas.
Algunos de ustedes recordarán el invierno en que dejó de llegar el gas.
Señor Presidente del Banco, ¿ve usted algún riesgo en el mercado de la vivienda?
Las lenguas minoritarias necesitan aulas más que congresos.
Les debo a ustedes una explicación por el retraso de las traducciones.
Usted heredó una cartera difícil y no la ha hecho más fácil.
Señora Presidenta, le pido a usted que compruebe si se ha registrado mi voto.
El Consejo se ha acercado mucho a ustedes en el presupuesto de investigación.
Señor Comisario, ¿considera usted aceptable una espera de cuatro horas en la frontera?
Las reservas de vacunas que les preocupaban a ustedes ya se han repuesto.
Estos pagos llegan tan tarde que algunas explotaciones ya se han vendido.
Los presos saben que ustedes debaten hoy su caso.
Señor Comisario, ¿cuándo tuvo usted la primera noticia de la fuga?
¿Mantiene usted las declaraciones hechas en su nombre en la sala de prensa?
El Consejo no tiene posición sobre la presa a la que usted se refiere.
Una madre me preguntó la semana pasada: ¿qué has hecho tú por mi hijo?
Señorías, comparto con ustedes la frustración que causan estos retrasos.
Señorías, ¿comprarían ustedes un coche usado en estas condiciones?
Señor Presidente, ha anunciado usted el resultado antes de que se encendieran las pantallas.
¿Podría repetir el número de la enmienda?
Las elecciones fueron ordenadas en la capital y caóticas en el resto del país.
¿Acepta usted una pregunta del diputado que levanta la tarjeta azul?
A nuestros intérpretes: sin vosotros esta Cámara no sería más que ruido.
Señora Primera Ministra, a usted se la recordará por lo que ocurra en los próximos diez días.
Gracias a todos por una animada sesión nocturna.
¿Estaría usted dispuesto a recibir a los peticionarios esta tarde?
Tal vez podría usted explicar qué es una obligación voluntaria.
Tiene usted la palabra para una pregunta complementaria.
El micrófono está apagado, de modo que los intérpretes no pueden oírle a usted.
Señora presidenta, usted guio a la comisión durante una semana muy crispada.
Como recordarán, la primera licitación quedó desierta.
Los museos no deberían necesitar un abogado para prestar un cuadro.
Vosotros, los trabajadores de la fábrica de neumáticos, os enterasteis del despido por un mensaje de texto.
Señor Comisario, usted y su equipo han estado disponibles día y noche.
Señorías, si desean ustedes charlar, los pasillos están libres.
Usted no estaba en el hemiciclo cuando se le llamó.
Todos ustedes llevan en el bolsillo un aparato que contiene estos minerales.
Nadie duda de que usted está personalmente comprometida con los bosques.
Con gusto le acompañaré a usted al puesto fronterizo el mes que viene.
Señor Vicepresidente, ¿cómo protegerá usted a quienes denuncien el fraude?
Ha olvidado usted mencionar que su propio partido votó en contra.
Este año nuestros frutales florecieron con tres semanas de adelanto.
Casi todos ustedes han mencionado el desempleo juvenil, y con razón.
Me dirijo a usted, señor Primer Ministro, y también a ustedes, Señorías.
Puedo confirmarle a usted que el lunes se envió una carta de emplazamiento.
Deportistas, vosotros habéis puesto rostro a esta campaña contra el dopaje.
¿Dónde estaban ustedes, señoras y señores, cuando los astilleros necesitaban pedidos?
La elección que tienen ustedes es entre una ley imperfecta y ninguna ley.
Señor Comisario propuesto, usted todavía no ha vendido sus acciones.
Señor ponente, ha convertido usted noventa enmiendas en cinco compromisos sensatos.
Les recuerdo a ustedes que las tarjetas de votación no deben dejarse en las máquinas.
Pido disculpas por haber pronunciado mal el nombre de la ciudad que usted representa.
¿Qué dirán ustedes a sus votantes cuando cierre la fábrica?
Querido colega, te has ganado la jubilación.
Señor Secretario General, dirige usted una organización a la que se pide todo y se da poco.
En su audiencia prometió usted una propuesta sobre el transporte de animales en el plazo de un año.
Señor Presidente, a través de usted deseo dar las gracias a los ujieres.
Dos tercios de los puentes de este corredor necesitan reparación.
La oficina del Defensor del Pueblo cuenta con ustedes para dar seguimiento a sus conclusiones.
Usted pidió cinco años y ya han pasado cuatro.
Espero con interés trabajar con todos ustedes en el paquete ferroviario.
Señor Presidente, quisiera que planteara usted esta detención al embajador.
Entiendo que habla usted a título personal.
(Murmullos en la tribuna de visitantes)
Como médico que es, usted entiende lo que significa la escasez de insulina.
Las mujeres siguen ganando menos en todos los sectores que abarca la encuesta.
Compañeros, vosotros sabéis lo que costó conquistar el fin de semana libre.
A ustedes, los liberales, solía importarles el secreto de la correspondencia.
Le envidio a usted su optimismo sobre la ronda comercial.
Le he escuchado a usted atentamente y no he oído ni una vez la palabra pobreza.
Nada en la propuesta afecta al deporte aficionado.
Recibirán la corrección de errores por correo electrónico.
Les ruego a ustedes que ocupen sus escaños para que pueda comenzar la votación.
Si me envía usted los datos de la empresa, haré que se examinen.
Señores ponentes, disponen ustedes de dos minutos cada uno.
Le digo a usted, señor Ministro, y a todos ustedes en el Consejo, que el tiempo se acaba.
Señor Ministro, usted tiene la llave del acuerdo pesquero.
Ustedes tres han hablado en nombre de la misma comisión y han dicho tres cosas distintas.
A las enfermeras que presentaron esta petición les digo que ustedes hicieron bien en insistir.
Dejo que sean ustedes quienes juzguen si es una coincidencia.
Señor Primer Ministro, ¿sabía usted lo de los vuelos secretos?
Señor Comisario, le suplico a usted que no firme antes de que se cierren las cláusulas laborales.
Nuestro Grupo solicita una votación por separado del apartado sobre la turba.
Señor Embajador, usted es bienvenido aquí, aunque el decreto de su Gobierno no lo sea.
Ustedes pidieron una evaluación de impacto y la Comisión la ha elaborado.
¿Qué le diría usted a un panadero cuya factura energética se ha triplicado?
Señor Comisario, usted no ha dicho quién pagará los nuevos contadores.
Señor Defensor del Pueblo, usted ha hecho que esta administración sea algo menos hermética.
Dos de ustedes han preguntado si el régimen cubre a los aprendices, y así es.
Pocos de ustedes habrán oído hablar de este pueblo, que acaba de perder su última escuela.
Mi Grupo le apoyará a usted mientras se mantenga el capítulo social.
¿Están ustedes dispuestos, colegas, a publicar sus propios gastos de viaje?
Lo que ustedes llaman flexibilidad no lo aceptarían nunca para sus propios hijos.
A los jóvenes de la tribuna les digo: vosotros heredaréis estas decisiones.
Lleve usted este mensaje a la conferencia de donantes, señor Alto Representante.
Ustedes, los ciudadanos de los países candidatos, ya han esperado bastante.
Señora Presidenta, dejo que decida usted si votamos ahora o mañana.
Señora Canciller, usted creció detrás de un muro y no necesita lecciones de libertad.
Ninguno de ustedes dejaría que un niño bebiera de ese río.
Niños, vosotros habéis dibujado una Europa mejor que la que hemos construido.
La Presidencia les mantendrá a ustedes informados en cada fase de las conversaciones.
La mitad de ustedes aún no eran diputados cuando comenzó este procedimiento.
Señora Comisaria, la juzgaremos a usted por el estado de los ríos.
Señor Presidente en ejercicio, tiene usted seis meses y unos sesenta problemas.
Los lobos no leen mapas, y la contaminación tampoco.
La cifra que ha citado usted incluye préstamos además de subvenciones.
¿Podría usted decirnos, señora Comisaria, cuántos inspectores ocupan realmente su puesto?
La vi a usted en televisión entre las ruinas, visiblemente conmovida.
Ni usted ni su portavoz han desmentido la noticia.
He votado en contra porque el texto no dice nada de los cuidadores.
Gracias por esa respuesta tan inusualmente franca, señor Comisario.
No les ocultaré a ustedes que las negociaciones estuvieron a punto de fracasar el domingo.
Querido presidente, de ti aprendí a perder una votación con buen humor.
Dice usted que quiere reformas, señor Ministro, pero ¿dónde está el proyecto de ley?
Señores observadores de los nuevos Estados miembros, pronto votarán ustedes con nosotros.
Usted lo llama simplificación; los sindicatos lo llaman de otra manera.
La enmienda oral decae, pues se han opuesto más de cuarenta diputados.
Aquellos de ustedes que viven en islas saben lo que significa la cancelación de un transbordador.
¿De verdad es esto lo mejor que pueden lograr veinte gobiernos?
Apelo a ustedes, sea cual sea su color político, para que firmen la declaración escrita.
A mis compañeros socialistas les digo: vosotros no tenéis por qué temer este compromiso.
O confían ustedes en las regiones o toda la reforma carece de sentido.
Cuando usted era Ministro de Hacienda, el déficit se duplicó.
Amigo mío, esta Cámara será más aburrida sin ti.
Cuento con ustedes para defender este acuerdo en sus partidos nacionales.
Usted preside el Grupo, pero ustedes votaron en sentido contrario.
¿Cómo explica usted el descenso de las solicitudes de becas?
Señora Comisaria, ¿está usted satisfecha con el ritmo del desminado?
¿Qué piensa hacer usted con los medicamentos falsificados que se venden en línea?
Les ahorraré a ustedes los detalles técnicos del sistema de señalización.
Durante años nos dijeron ustedes que el mercado llevaría la banda ancha a las montañas.
Les traigo a ustedes el saludo de un parlamento que apenas tiene un año.
Señor Ministro, ¿publicará usted los informes de inspección del reactor?
Usted firmó el compromiso y ustedes, los demás ministros, aplaudieron.
Ponente, tú marcaste el camino y vosotros, los alternativos, lo seguisteis con lealtad.
Pueden ustedes reírse, señores, pero los pastores de mi región no se ríen.
Su Señoría es persistente, y puedo decirle a usted que el estudio está en marcha.
Les felicito a ustedes dos por un informe conjunto breve y legible.
He tomado buena nota de lo que han dicho ustedes durante estas tres horas.
Señora Presidenta, quizá no sepa usted que se ha interrumpido la interpretación al griego.
Le responderé a usted por escrito sobre la cuestión de las poblaciones de anguila.
Con todo respeto, confunde usted dos fondos distintos.
La carta lleva su firma, así que es de suponer que usted la leyó.
Debo informarles a ustedes de que se ha retirado la solicitud de urgencia.
Muchos de ustedes han sido alcaldes y conocen el coste de una depuradora.
Señorías, han sido admirablemente breves.
Mañana a mediodía tendrán ustedes la oportunidad de corregir este error.
Ustedes tienen mayoría, pero eso no es lo mismo que tener argumentos.
Nuestra puerta sigue abierta a cualquiera de ustedes que desee examinar las cuentas.
¿Puede usted nombrar un solo aeropuerto que haya cumplido el límite de ruido?
Usted conoce mi circunscripción, pues ha pasado allí varias vacaciones.
Mis servicios les enviarán a ustedes los cuadros revisados antes de que se reúna la comisión.
Fíjense ustedes en la última columna del cuadro.
No pueden ustedes exigir más guardias de fronteras mientras recortan el presupuesto de la agencia.
Como legisladores, ustedes tienen derecho a ver los datos de base.
Fueron ustedes, Señorías, quienes primero llamaron la atención sobre los certificados falsificados.
¿Cree seriamente alguno de ustedes que una etiqueta detendrá a los contrabandistas?
Mañana le enviaré la lista de laboratorios.
Un cargador único para todos los teléfonos ahorraría montañas de residuos.
Desde que usted asumió el cargo han cerrado tres acerías.
Les aseguro que las muestras se analizaron dos veces.
¿Puedo pedir a aquellos de ustedes que están de pie en los pasillos que se sienten o salgan?
¿Es usted consciente, señora Ministra, de que el hospital no tiene generador?
No quisiera estar en el lugar que ocupa usted esta noche.
Colegas de la derecha, ustedes prometieron apoyar la prohibición del arrastre de fondo.
Debo pedirle a usted que retire esa pancarta de su escaño.
Encontrarán ustedes el desglose regional en el segundo anexo.
Si hubieran escuchado ustedes a los científicos, aún habría bacalao en esa bahía.
Esa es otra pregunta, que puede usted presentar para el próximo período parcial de sesiones.
Si suprimen ustedes este apartado, el resto del texto pierde su sentido.
A las familias de los marineros desaparecidos: vosotros no estáis solos.
Permítame entregarle a usted estas doce mil firmas después de la votación.
Cuanto más tarden ustedes, más pagarán por la limpieza.
Señora Presidenta de la República, usted ha sentado a antiguos enemigos a una misma mesa.
Es su primera intervención, y la felicito a usted por respetar el tiempo.
Sostengo ante ustedes que no debería hacer falta ser químico para comprar un juguete seguro.
Nunca se sabe qué saldrá de una conciliación a las cuatro de la madrugada.
Están ustedes a punto de votar la lista de enmiendas más larga del año.
¿Han calculado ustedes, los Verdes, lo que esto le costaría a un inquilino?
Voluntarios, vosotros llegasteis a los pueblos quemados días antes que cualquier funcionario.
Su discurso ha sido excelente, pero usted no controla el dinero.
Si hubiera consultado usted a los docentes, el programa sería muy distinto.
Querida ponente, tú has tenido con nosotros más paciencia de la que merecíamos.
Mi abuela solía decir: tú tienes que votar, porque yo no pude.
Al personal de la secretaría: sé a cuántos fines de semana habéis renunciado vosotros.
O abren ustedes los archivos o aceptan la sospecha.
No le culpo a usted, señor Comisario, sino a quienes redactaron su respuesta.
Me perdonarán ustedes que me centre en el sector del olivar.
Le pedimos un mapa, no un milagro.
Cualquiera de ustedes que haya visitado el campamento comprenderá mi impaciencia.
En este punto, la Comisión está más cerca de ustedes que de los Estados miembros.
Exportamos nuestros ordenadores viejos y lo llamamos ayuda al desarrollo.
(Risas y protestas en los escaños del fondo)
Señor Ministro, presidió usted las conversaciones hasta el amanecer, y se nota.
Señor Comisario, usted sabe que le respeto.
Queridos colegas, vosotros habéis soportado mi acento durante dos legislaturas enteras.
Se lo dije a ustedes en junio y se lo repito: no hay dinero.
Como han señalado varios de ustedes, el mapa del anexo está desfasado.
Transmitiré a los ministros las críticas que han formulado ustedes.
Las competencias que han obtenido ustedes con el nuevo Tratado conllevan nuevos deberes.
Me alegró coincidir con tantos de ustedes en la audiencia sobre enfermedades raras.
Le escribí a usted en febrero y sigo esperando respuesta.
Señor Secretario de Estado, ha leído usted la misma respuesta que el mes pasado.
Ponente, el mérito de este resultado te corresponde a ti y a nadie más.
Los camioneros que están fuera de este edificio esperan noticias de ustedes.
Nuestra Presidencia necesita una señal clara de ustedes antes de la cumbre.
¿Retira usted la enmienda o solo su segunda parte?
Acaba usted de insultar a toda una nación y espero una disculpa.
Tú me enseñaste las reglas, querido amigo, y luego las rompiste todas.
En tu cumpleaños, querida colega, todo el Grupo brinda por ti.
Permítanme ustedes darles tres cifras sobre las infecciones hospitalarias.
Cuando visite usted la isla, verá los embalses vacíos.
El país que usted mejor conoce tiene el peor historial en materia de vertederos.
Su Grupo dice una cosa en casa y aquí votan ustedes lo contrario.
El Banco rinde cuentas ante ustedes, pero no acepta instrucciones.
El texto que ustedes aprobaron en primera lectura ha sobrevivido casi intacto.

Señor Presidente, como usted procede de una región vinícola, esto será de su interés.
Hace falta valor para contradecir al propio gobierno, y usted lo hizo.
Varios de ustedes han planteado la cuestión de las indemnizaciones a los apicultores.
El debate sobre la directiva de servicios portuarios continuará después del almuerzo.
Querido colega, tú y yo empezamos este informe como adversarios.
Debo advertirles a ustedes que los ascensores no funcionarán durante la votación.
Ustedes conocen el estado del tejado, Señorías.
El guardia le dijo al niño junto a la valla: tú te quedas de ese lado.
El Libro Verde que presentó usted ayer formula cuarenta preguntas y no responde a ninguna.
En comisión estaban ustedes divididos, y entiendo por qué.
Gracias a ustedes, los pasajeros en silla de ruedas tienen ahora derechos exigibles.
Mi pueblo no olvidará que ustedes abrieron sus puertas a nuestros estudiantes.
Le sorprendería el precio de un audífono.
Cada uno de ustedes ha recibido una copia de la carta de los auditores.
Tras quince años entre vosotros, me marcho con más amigos que victorias.
Señora Presidenta, se ha saltado usted la votación del último considerando.
Señorías, les invito a ustedes a ponerse en pie en memoria de los mineros.
Ustedes mismos fijaron este plazo.
Señor Presidente de la Comisión, debe usted elegir entre las capitales y esta Cámara.
Para quien vive cerca de una fundición, estos límites no son una abstracción.
Señor Comisario, usted y todos ustedes en el Colegio deben actuar juntos.
Como tú, querido ponente, nací en una ciudad minera.
¿Por qué retiró usted la directiva sobre suelos, señor Comisario?
Les doy las gracias a ustedes, colegas, y les prometo un informe más breve el año que viene.
Es un honor para mi pequeño país que yo comparezca ante ustedes.
A diferencia de su predecesor, usted contesta las cartas.
En el norte les envidiamos a ustedes el sol, pero no las sequías.
Señora Presidenta, usted y ustedes, colegas, presenciaron el incidente.
La palabra que ha empleado usted no es digna de esta Cámara.
Espero convencerles a ustedes de que el programa de satélites sigue siendo asumible.
La propuesta que usted hace, señor Comisario, llega tarde para esta campaña.
Señora Vicepresidenta, ¿puede usted garantizar que se borrarán los datos de los pasajeros?
El caso que usted describe compete a las autoridades nacionales.
Coincido con usted en que la cuota del azúcar no puede durar eternamente.
Señorías, tienen ustedes delante un presupuesto que no gusta a nadie.
Lo siento, pero ha superado usted su tiempo de palabra en un minuto entero.
El compromiso que les propongo a ustedes protege a los pequeños queseros.
Les pido a ustedes una amplia mayoría para que nuestros negociadores puedan hablar con autoridad.
Señora Comisaria, los citricultores quisieran invitarla a usted a ver los daños.
Señora Alta Representante, usted fue la primera en visitar la ciudad sitiada.
Comparto la inquietud que plantea usted en su pregunta sobre los vuelos nocturnos.
Algunos de ustedes han viajado doce horas por la huelga de controladores.
Les desaconsejaría a ustedes reabrir el capítulo de las patentes.
Como usted sabe, señor Comisario, el túnel lleva cerrado desde Semana Santa.
Señor Presidente, le agradezco la aclaración.
Viejo amigo, tú nos advertiste sobre estos préstamos mucho antes del hundimiento.
Muchos de ustedes me han escrito sobre el cierre de oficinas de correos rurales.
En su resolución de la pasada primavera pidieron ustedes un registro de grupos de presión.
Ustedes aprobaron la enmienda por un margen de solo seis votos.
A nuestro galardonado, que sigue en prisión, le digo: esta silla vacía te espera a ti.
Señora ponente, ¿tiene usted alguna objeción al aplazamiento?
Señora Presidenta, usted siempre ha defendido los derechos de los grupos más pequeños.
No hay desacuerdo entre ustedes y nosotros en cuanto al objetivo.
Usted dijo en una entrevista de prensa que la crisis había terminado.
Junto con ustedes, queremos que las facturas de itinerancia sean cosa del pasado.
Se sienten ustedes a la derecha o a la izquierda, el amianto es igual de mortal.
Si sigue usted gritando, suspenderé la sesión.
La comisión escuchó a once testigos en dos días.
Mi respuesta para usted es la misma que he dado al diputado anterior.
Les agradezco a todos ustedes que se hayan quedado hasta tan tarde.
Señora Presidenta, ¿me permite felicitarla a usted por haber restablecido el orden con tanta elegancia?
¿De verdad quieren ustedes que los aduaneros registren cada paquete?
La Mesa examinará el incidente que usted ha denunciado.
Decidan ustedes lo que decidan esta semana, el hielo seguirá derritiéndose.
Unos pocos de ustedes consideran el umbral demasiado bajo, mientras que otros lo suprimirían.
Como usted mismo ha reconocido, la base de datos aún no funciona.
Doy la bienvenida a la delegación de alcaldes y les deseo a ustedes una estancia provechosa.
Les ruego que recuerden a las tripulaciones que siguen retenidas en puerto.
Señores Jefes de Gobierno, no pueden ustedes gobernar una moneda a golpe de comunicado.
No puedo darle a usted una fecha, porque el Consejo aún no lo ha debatido.
La advertencia le llegó a usted personalmente y no se hizo nada.
Al proceder de una región de montaña, comprenderá usted lo que cuesta recoger la leche.
¿Dónde espera usted que las regiones encuentren la cofinanciación?
Imaginen ustedes que tuvieran que calentar una vivienda con semejante pensión.
¿Llevará usted o no el asunto ante el Tribunal?
Ustedes tienen sus propios investigadores, que pueden verificar cada línea.
En el Consejo, ustedes se reúnen a puerta cerrada y luego culpan a Bruselas.
Señor Comisario, no puede usted ser a la vez árbitro y jugador en el mercado postal.
Todos ustedes han visto las fotografías del valle inundado.
Ustedes fueron elegidos para controlarnos, así que háganlo.
Estudiantes, vosotros habéis demostrado más valor que los diplomáticos.
Ya te echamos de menos a ti, querido colega, y no será fácil ocupar tu escaño.
Nadie sabe mejor que ustedes lo despacio que llega una directiva a los talleres.
Se ensanchó el canal, pero no las esclusas.
Solo usted puede volver a incluir este punto en el orden del día.
Le deseamos a usted mucho éxito en su nuevo cargo en el Tribunal de Cuentas.
Señores Cuestores, ¿podrían ustedes ocuparse de la temperatura de este hemiciclo?
Señor Presidente, ¿tendría usted la amabilidad de pedir a los fotógrafos que salgan?
¿Tiene alguna prueba de esa acusación?
Hablan ustedes de solidaridad, pero sus capitales apenas han acogido a doscientos refugiados.
El calendario que usted propone deja a las pequeñas empresas solo nueve meses para adaptarse.
Señora Presidenta, usted prometió que consultaría a los grupos.
La Comisión comparte la preocupación que han expresado ustedes en sus diversas intervenciones.
No se puede almacenar electricidad en un comunicado de prensa.
La última palabra sobre el protocolo pesquero la tienen ustedes.
Ustedes querían el expediente y ya lo tienen.
Señores representantes de las aerolíneas, han tenido ustedes diez años para prepararse.
Discrepo de usted en la energía nuclear, pero no en el aislamiento térmico.
Los gobiernos que ustedes representan no han ingresado ni un euro en el fondo.
Como autora de la pregunta, tiene usted derecho a otros treinta segundos.
Como ustedes saben, la cosecha del sur se ha perdido por segundo año consecutivo.
